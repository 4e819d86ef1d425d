// Makes the contact sheet, screenshots/index.html, and retakes the README's pictures.
// Words narrow it down: `npm run screenshots -- win loss dark zh` takes those scenes in that theme and language alone,
// and `readme` those pictures alone. With no language named, it is in English.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import { launchChromium } from "../support/browser.ts";
import { takeReadmePictures } from "./readme.ts";
import { eachScene, SCENE_NAMES, SCREENS, showScene } from "./walk.ts";

const FOLDER = "screenshots";
const words = process.argv.slice(2);
const narrowed = (all, among = all) =>
  among.some((each) => words.includes(each)) ? all.filter((each) => words.includes(each)) : all;
const named = LANGUAGES.map(({ tag }) => tag).filter((tag) => words.includes(tag));
const looks = narrowed(["light", "dark"]).flatMap((colorScheme) =>
  (named.length > 0 ? named : ["en"]).map((locale) => ({ colorScheme, locale })),
);

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
const browser = await launchChromium();
const sections = [];

/** Gives the picture's tag. */
async function shoot(scene, options) {
  const context = await browser.newContext({ ...options, reducedMotion: "reduce" });
  const page = await context.newPage();
  await showScene(page, scene);
  await page.evaluate("Promise.all([...document.images].map((image) => ((image.loading = 'eager'), image.decode())))");
  const { width, height } = options.viewport;
  const file = `${scene.name}-${options.colorScheme}-${options.locale}-${width}x${height}.png`;
  await page.screenshot({ path: `${FOLDER}/${file}` });
  if ((await page.evaluate("document.documentElement.scrollWidth")) > width) console.warn(`${file} spills sideways`);
  await context.close();
  return `<img src="${file}" alt="${file}" width="${width / 2}">`;
}

for await (const scene of eachScene(narrowed(SCENE_NAMES, ["readme", ...SCENE_NAMES]))) {
  sections.push(`<h2>${scene.name}</h2>`);
  for (const look of looks) {
    const pictures = await Promise.all(Object.values(SCREENS).map((screen) => shoot(scene, { ...screen, ...look })));
    sections.push(`<p>${pictures.join("")}</p>`);
  }
}

const style = "body{background:#d9d2c2;font-family:system-ui}p{display:flex;gap:12px;align-items:start}";
writeFileSync(
  `${FOLDER}/index.html`,
  `<!doctype html><title>Contact sheet</title><style>${style}</style>${sections.join("\n")}`,
);
if (words.length === 0 || words.includes("readme")) await takeReadmePictures(browser);
await browser.close();
console.log(`Open ${FOLDER}/index.html`);
