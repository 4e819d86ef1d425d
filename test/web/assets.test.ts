import { readdirSync, readFileSync } from "node:fs";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { Features, transform } from "lightningcss";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

test.each(readdirSync("static/sound"))("%s is served as audio, whole or in part", async (name) => {
  for (const [headers, status] of [
    [{}, 200],
    [{ range: "bytes=0-1" }, 206],
  ]) {
    const answer = await new Client(server).get(`/static/sound/${name}`, headers);
    expect([answer.status, answer.headers.get("content-type")]).toEqual([status, "audio/wav"]);
  }
});

test.each([
  ["gzip, deflate, br", "br", brotliDecompressSync],
  ["gzip, br;q=0", "gzip", gunzipSync],
])("a browser that accepts %s gets the stylesheet and a page in %s", async (accepted, encoding, decompress) => {
  const client = new Client(server);
  const { bytes, headers } = await client.get("/static/style.css", { "accept-encoding": accepted });
  expect(headers.get("content-encoding")).toBe(encoding);
  expect(decompress(bytes).toString()).toBe((await client.get("/static/style.css")).html);
  const page = await client.get("/", { "accept-encoding": accepted });
  expect([page.headers.get("content-encoding"), decompress(page.bytes).toString()]).toEqual([
    encoding,
    expect.stringContaining("</html>"),
  ]);
});

test("the manifest is allowed by the policy, and its icons are the sizes that it says", async () => {
  const { html, headers } = await new Client(server).get("/manifest.webmanifest");
  expect(headers.get("content-type")).toBe("application/manifest+json");
  expect(headers.get("content-security-policy")).toContain("manifest-src 'self'");
  const { icons } = JSON.parse(html);
  expect(new Set(icons.map(({ sizes }) => sizes))).toEqual(new Set(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const { bytes } = await new Client(server).get(src);
    expect(`${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("the stylesheet has nothing that Safari 15.4, Chrome 105 or Firefox 115 would need lowered", async () => {
  const { bytes: code, html } = await new Client(server).get("/static/style.css");
  const version = (major, minor = 0) => (major << 16) | (minor << 8);
  const targets = { safari: version(15, 4), chrome: version(105), firefox: version(115) };
  // Lightning CSS rewrites these three even in a plain sheet, so the last two are looked for by name below.
  const alwaysRewritten = Features.VendorPrefixes | Features.LightDark | Features.MediaQueries;
  const lowered = (exclude) => transform({ code, targets, exclude }).code.toString();
  expect(lowered(alwaysRewritten)).toBe(lowered(Object.values(Features).reduce((all, one) => all | one)));

  expect(html).not.toMatch(/light-dark\(|color-mix\(|\(scripting|@container|@media[^{]*[<>]/);
  const unguarded = html.replace(/@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}/g, "");
  expect(unguarded).not.toMatch(/:has\(|:popover-open|\bround\(|\d[dsl]v[hw]/);
});

test("the font is ours to serve, is kept for good, and holds up no text", async () => {
  const client = new Client(server);
  const [face] = /@font-face[^}]+/.exec((await client.get("/static/style.css")).html);
  expect(face).toContain("font-display:swap");
  const { bytes, headers } = await client.get(/url\((.+?)\)/.exec(face)[1]);
  expect([bytes.toString("latin1", 0, 4), headers.get("cache-control")]).toEqual([
    "wOF2",
    expect.stringContaining("immutable"),
  ]);
  expect(headers.get("content-security-policy")).toContain("font-src 'self'");
});

/** These draw on cells, which run left to right in every language. */
const OF_THE_BOARD = ["notes.css", "exercise.css"];

test.each(readdirSync("static/style").filter((name) => !OF_THE_BOARD.includes(name)))(
  "%s has no left or right",
  (name) => {
    const css = readFileSync(`static/style/${name}`, "utf8").replace(/\(([^()]|\([^()]*\))*\)/g, "");
    expect(css).not.toMatch(/^ +((margin|padding|border)-)?(left|right)\b|(text-align|float): (left|right)/m);
    expect(css).not.toMatch(/ (margin|padding|inset): \S+ (\S+) \S+ (?!\2;)\S+;/);
  },
);
