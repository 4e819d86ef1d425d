import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { loadAssets } from "../../src/web/assets.ts";

const FLOOR = ["safari15.4", "ios15.4", "chrome105", "firefox115"];

const assets = loadAssets();
const served = [assets.url("htmx.js"), assets.url("hx-sse.js"), ...assets.scripts];

/** Whether esbuild finds something that it would have to rewrite for the oldest browsers that we support. */
function needsLowering(source) {
  return transformSync(source, { target: FLOOR }).code !== transformSync(source).code;
}

test.each(served.map((url) => [url.match(/[\w-]+\.js/)[0], url]))(
  "the oldest browsers can parse %s",
  async (_, url) => {
    const response = await assets.routes.request(url.slice("/static".length));
    expect(response.status).toBe(200);
    expect(needsLowering(await response.text())).toBe(false);
  },
);

test.each(["/(?<=a)b/.test(c)", "/[a--b]/v.test(c)", "class A { static { b() } }"])(
  "they cannot parse %s",
  (source) => {
    expect(needsLowering(source)).toBe(true);
  },
);
