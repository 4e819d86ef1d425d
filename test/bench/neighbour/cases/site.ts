import { readdirSync, statSync } from "node:fs";
import { LIMITS } from "../../../../src/rules/limits.ts";

function largestIn(folder) {
  const bytesOf = (name) => statSync(`static/${folder}/${name}`).size;
  const [name] = readdirSync(`static/${folder}`).sort((a, b) => bytesOf(b) - bytesOf(a));
  return { file: `/static/${folder}/${name}` };
}

const LANGUAGES = "xx;q=0.5,".repeat((LIMITS.parsedHeaderBytes - 2000) / 9);

export default [
  {
    route: "GET /static/*",
    about: "the stylesheet",
    given: async (stage) => ({ file: (await stage.request("", "/")).attribute("link[rel=stylesheet]", "href") }),
    ask: ({ file }) => ({ path: file }),
  },
  { route: "GET /static/*", about: "a sound", given: () => largestIn("sound"), ask: ({ file }) => ({ path: file }) },
  { route: "GET /manifest.webmanifest" },
  {
    route: "GET /manifest.webmanifest",
    about: "the longest Accept-Language",
    ask: () => ({ headers: { "accept-language": LANGUAGES } }),
  },
];
