// Redraws the home screen's icons from the face of a won game.
import { readFileSync } from "node:fs";
import { launchChromium } from "./browser.ts";

const face = readFileSync("static/art/tiles-face-cool.svg", "utf8");
// A phone may cut an icon down to a circle of 80% of its width, so the face stays inside that.
const picture = `<body style="margin: 0; padding: 16vw; background: #0f766b; line-height: 0">${face}</body>`;

const browser = await launchChromium();
for (const side of [180, 192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(picture);
  await page.screenshot({ path: `static/art/icon-${side}.png` });
}
await browser.close();
