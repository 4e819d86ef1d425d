// Retakes the README's screenshots and the picture that chats show beside a link.
import { cell, gameIdOf, launchChromium, PHONE, untilVersion } from "./browser.ts";
import { winningMoves } from "./load.ts";
import { TestServer } from "./server.ts";

const server = await new TestServer().start();
const browser = await launchChromium();

async function playPartway(level, first, viewport, device = {}) {
  const page = await browser.newPage({ ...device, viewport });
  await page.goto(`${server.url}/?level=${level}`);
  await cell(page, first).click();
  const moves = winningMoves(server.stored(await gameIdOf(page)).layout, first);
  const played = moves.slice(0, moves.length * 0.6);
  for (const move of played) await cell(page, move.cell).click({ button: move.action === "flag" ? "right" : "left" });
  await untilVersion(page, played.length + 1);
  await page.evaluate("document.fonts.ready");
  return page;
}

await (await playPartway("expert", 250, { width: 1280, height: 720 })).screenshot({ path: "docs/screenshot.png" });
const phone = await playPartway("expert", 250, { width: 390, height: 844 }, PHONE);
await phone.screenshot({ path: "docs/screenshot-phone.png" });
const small = await playPartway("beginner", 40, { width: 800, height: 800 });
await small.locator(".game").screenshot({ path: "static/art/preview.png" });
await browser.close();
await server.dispose();
