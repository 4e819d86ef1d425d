import { chromium } from "playwright-core";
import { findChromium } from "./find-chromium.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export function launchChromium(args = []) {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic", ...args] });
}

export function cell(page, number) {
  return page.locator(`#c${number}`);
}

export function states(page) {
  return page.locator("[name=cell]").evaluateAll((cells) => cells.map((each) => each.dataset.state));
}

export function untilState(page, number, state) {
  return page.locator(`#c${number}[data-state="${state}"]`).waitFor();
}

export function untilStatus(page, status) {
  return page.locator(`[data-status="${status}"]`).waitFor();
}

/** Waits until the page has had the answers to this many moves. */
export function untilVersion(page, version) {
  return page.locator(`[name=version][value="${version}"]`).waitFor({ state: "attached" });
}

export async function gameIdOf(page) {
  await page.waitForURL(/\/games\//);
  return new URL(page.url()).pathname.split("/")[2];
}

export async function centreOf(page, number) {
  const box = await cell(page, number).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Clicks each safe cell that is still covered. */
export async function clearBoard(page, mines) {
  for (;;) {
    const next = (await states(page)).findIndex((state, number) => state === "hidden" && !mines.includes(number));
    if (next < 0) return;
    await cell(page, next).click();
    await page.locator(`#c${next}:not([data-state=hidden])`).waitFor();
  }
}

/** Opens the Share sheet, from wherever this page offers it now. */
export async function openShare(page) {
  const offered = page
    .locator("[popovertarget=share-sheet]:not([popovertargetaction]), .menu-key")
    .locator("visible=true");
  if (await page.locator("#menu-sheet").isHidden()) await offered.first().click();
  if (await page.locator("#menu-sheet").isVisible()) await page.locator("#menu-sheet").getByText("Share").click();
  await page.locator("#share-sheet").waitFor();
}
