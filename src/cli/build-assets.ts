// Writes dist/static/, which the server sends as it is. `npm run build` runs this, so its tools need not be installed with the game.
import { copyFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { FARTHEST } from "../../views/ui/grid.tsx";
import { LUCIDE_ICONS } from "../../views/ui/icon.tsx";
import { dependencyPath, packagePath } from "../paths.ts";
import { LIMITS } from "../rules/limits.ts";

/** The content security policy forbids style attributes, so numbers reach the stylesheet through these. */
const NUMBER_ATTRIBUTES = {
  columns: LIMITS.side,
  rows: LIMITS.side,
  hundreds: 9,
  seconds: 99,
  tenths: 9,
  digit: 9,
  wait: 10,
  weekday: 6,
  far: FARTHEST,
};

const numberRules = Object.entries(NUMBER_ATTRIBUTES).flatMap(([name, max]) =>
  Array.from({ length: max + 1 }, (_, value) => `[data-${name}="${value}"]{--${name}:${value}}`),
);
const iconRules = LUCIDE_ICONS.map((name) => `[data-icon="${name}"]{--icon:url("lucide-static/icons/${name}.svg")}`);

const built = packagePath("dist/static");
rmSync(built, { recursive: true, force: true });

// The stylesheet is one file, with its art inside, so that no flag waits for a download.
await build({
  stdin: {
    contents: ['@import "./style.css";', ...numberRules, ...iconRules].join("\n"),
    loader: "css",
    resolveDir: packagePath("static"),
  },
  bundle: true,
  minify: true,
  target: ["safari15.4", "chrome105", "firefox115"],
  loader: { ".svg": "dataurl" },
  external: ["*.woff2"],
  outfile: `${built}/style.css`,
});
copyFileSync(dependencyPath("lucide-static/LICENSE"), `${built}/lucide-licence.txt`);

// The script stays a few modules, with their names. It loses only its comments and its spaces.
await build({
  entryPoints: [packagePath("static/script/*.js")],
  charset: "utf8",
  minifyWhitespace: true,
  tsconfigRaw: {},
  outdir: `${built}/script`,
});
