import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzipSync } from "node:zlib";
import { type Handler, Hono } from "hono";
import { getMimeType, mimes } from "hono/utils/mime";
import { dependencyPath, packagePath } from "../paths.ts";
import { Refusal } from "../rules/refusal.ts";
import { accentStylesheet } from "./accent.ts";
import { encodingFor } from "./encoding.ts";
import type { Env } from "./env.ts";
import { sendFileOrRange } from "./ranges.ts";

export interface Assets {
  readonly routes: Hono<Env>;
  readonly url: (name: string) => string;
  /** The URLs of our script's modules. */
  readonly scripts: readonly string[];
}

const FONT = "figtree.woff2";

/** Where src/cli/build-assets.ts puts the stylesheet and the script. */
const BUILT = packagePath("dist/static");

/** A window of 64 KB holds any of these files, and keeps the compressor's memory small. */
const BROTLI_OPTIONS = { params: { [constants.BROTLI_PARAM_LGWIN]: 16 } };

/** Hono's table of types has no entry for WAV, and Safari will not play a file of unknown type. */
const typeOf = (name: string): string => getMimeType(name, { ...mimes, wav: "audio/wav" }) ?? "text/plain";

function serveText(name: string, content: Buffer<ArrayBuffer>): Handler<Env> {
  const headers = { "Content-Type": typeOf(name), Vary: "Accept-Encoding" };
  const gzipped = gzipSync(content, { level: 9 });
  let brotli: Promise<Buffer<ArrayBuffer>> | undefined;
  return async (c) => {
    if (encodingFor(c) === "br") {
      // Brotli is slow, so it runs once, off this thread, when it is first asked for.
      brotli ??= promisify(brotliCompress)(content, BROTLI_OPTIONS);
      return c.body(await brotli, 200, { ...headers, "Content-Encoding": "br" });
    }
    return encodingFor(c) === "gzip"
      ? c.body(gzipped, 200, { ...headers, "Content-Encoding": "gzip" })
      : c.body(content, 200, headers);
  };
}

const versionOf = (content: Buffer): string => hash("sha256", content, "hex").slice(0, 8);

const urlOf = (name: string, content: Buffer): string => `/static/${name}?v=${versionOf(content)}`;

/** Modules import each other by relative path, so their version is in their folder's name and not in a query. */
function scriptModules(): [string, Buffer<ArrayBuffer>][] {
  const names = readdirSync(join(BUILT, "script"));
  const sources = names.map((name) => readFileSync(join(BUILT, "script", name)));
  const folder = `script-${versionOf(Buffer.concat(sources))}`;
  return names.map((name, index) => [`${folder}/${name}`, sources[index]]);
}

export function loadAssets(): Assets {
  const modules = scriptModules();
  const font = readFileSync(dependencyPath("@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2"));
  const contents = new Map<string, Buffer<ArrayBuffer>>([
    ["style.css", Buffer.from(readFileSync(join(BUILT, "style.css"), "utf8").replace(FONT, urlOf(FONT, font)))],
    ["htmx.js", readFileSync(dependencyPath("htmx.org/dist/htmx.min.js"))],
    ["hx-sse.js", readFileSync(dependencyPath("htmx.org/dist/ext/hx-sse.min.js"))],
    ...modules,
  ]);
  // Chromium asks for the icon again each time the address changes, so the icon is written into the page.
  const icon = readFileSync(packagePath("static/art/brand.svg"), "utf8");
  const urls = new Map([["icon", `data:image/svg+xml,${encodeURIComponent(icon)}`]]);
  const files = new Map([[FONT, font]]);
  for (const folder of ["art", "sound"]) {
    for (const file of readdirSync(packagePath("static", folder))) {
      files.set(`${folder}/${file}`, readFileSync(packagePath("static", folder, file)));
    }
  }
  for (const [name, content] of [...contents, ...files]) urls.set(name, urlOf(name, content));

  const scripts = modules.map(([name]) => `/static/${name}`);

  const routes = new Hono<Env>().use(async (c, next) => {
    const isCurrent =
      scripts.includes(c.req.path) ||
      urls.get(c.req.path.slice("/static/".length)) === `${c.req.path}?v=${c.req.query("v")}`;
    c.header("Cache-Control", isCurrent ? "public, max-age=31536000, immutable" : "no-cache");
    await next();
  });
  for (const [name, content] of contents) routes.get(`/${name}`, serveText(name, content));
  for (const [name, file] of files) {
    const type = typeOf(name);
    routes.get(`/${name}`, (c) => sendFileOrRange(c, type, file));
  }
  routes.get("/accent.css", accentStylesheet);
  routes.all("*", () => Promise.reject(new Refusal("unknownPage")));

  return {
    routes,
    scripts,
    url: (name) => {
      const url = urls.get(name);
      if (!url) throw new Error(`There is no static file ${name}`);
      return url;
    },
  };
}
