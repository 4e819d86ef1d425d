// Makes the contact sheet, screenshots/index.html, and retakes the README's pictures.
// Words narrow it down: `npm run screenshots -- win loss dark zh` takes those scenes in that theme and language alone,
// and `readme` those pictures alone.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { launchChromium, PHONE } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { TestServer } from "../support/server.ts";
import { takeReadmePictures } from "./readme.ts";
import { EMPTY_SITE, FILLED_SITE, populate } from "./scenes.ts";

const FOLDER = "screenshots";
const phone = (width, height) => ({ ...PHONE, deviceScaleFactor: 1, viewport: { width, height } });
const SCREENS = [{ viewport: { width: 1280, height: 800 } }, phone(390, 844), phone(360, 640), phone(844, 390)];

const words = process.argv.slice(2);
const narrowed = (all, among = all) =>
  among.some((each) => words.includes(each)) ? all.filter((each) => words.includes(each)) : all;
const looks = narrowed(["light", "dark"]).flatMap((colorScheme) =>
  narrowed(["en", "zh"]).map((locale) => ({ colorScheme, locale })),
);

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
const browser = await launchChromium();
const sections = [];

/** Gives the picture's tag. */
async function shoot(name, { client, path, press = [] }, options) {
  const context = await browser.newContext({ ...options, reducedMotion: "reduce" });
  const [cookie, value] = (client.headers.cookie ?? client.cookie).split("=");
  if (value) await context.addCookies([{ name: cookie, value, url: client.server.url }]);
  const page = await context.newPage();
  await page.goto(client.server.url + path);
  for (const selector of press) await page.locator(selector).locator("visible=true").first().click();
  if (press.length > 0) await page.waitForTimeout(200);
  await page.evaluate("document.fonts.ready");
  await page.evaluate("Promise.all([...document.images].map((image) => ((image.loading = 'eager'), image.decode())))");
  const { width, height } = options.viewport;
  const file = `${name}-${options.colorScheme}-${options.locale}-${width}x${height}.png`;
  await page.screenshot({ path: `${FOLDER}/${file}` });
  if ((await page.evaluate("document.documentElement.scrollWidth")) > width) console.warn(`${file} spills sideways`);
  await context.close();
  return `<img src="${file}" alt="${file}" width="${width / 2}">`;
}

for (const [site, scenes] of Object.entries({ empty: EMPTY_SITE, filled: FILLED_SITE })) {
  const names = narrowed(Object.keys(scenes), ["readme", ...Object.keys({ ...EMPTY_SITE, ...FILLED_SITE })]);
  if (names.length === 0) continue;
  const server = await new TestServer({ RATE_LIMIT: "off" }).start();
  server.setTime("2026-12-04T14:00:00Z");
  const client = site === "filled" ? await populate(server) : new Client(server);
  for (const name of names) {
    const scene = await scenes[name](server, client);
    sections.push(`<h2>${name}, on the ${site} site</h2>`);
    for (const look of looks) {
      const pictures = await Promise.all(
        SCREENS.map((screen) => shoot(`${site}-${name}`, scene, { ...screen, ...look })),
      );
      sections.push(`<p>${pictures.join("")}</p>`);
    }
  }
  await server.dispose();
}

const style = "body{background:#d9d2c2;font-family:system-ui}p{display:flex;gap:12px;align-items:start}";
writeFileSync(
  `${FOLDER}/index.html`,
  `<!doctype html><title>Contact sheet</title><style>${style}</style>${sections.join("\n")}`,
);
if (words.length === 0 || words.includes("readme")) await takeReadmePictures(browser);
await browser.close();
console.log(`Open ${FOLDER}/index.html`);
