import { setTimeout as sleep } from "node:timers/promises";
import { boardPath } from "./boards.ts";
import { cell, untilStatus } from "./browser.ts";

const BUTTONS = { l: ["left", 1], r: ["right", 2], m: ["middle", 4] };

/**
 * Plays a recorded game's button events as real mouse input, at their recorded times.
 * Gives the result, and the time from the last event to the frame that showed it.
 */
export async function playRecorded(page, url, game) {
  await page.setViewportSize({ width: 1500, height: 1100 });
  await page.request.post(`${url}/settings`, { form: { questionMarks: "off" }, headers: { origin: url } });
  await page.goto(url + boardPath(game.rows));
  const corner = await cell(page, 0).boundingBox();
  await page.evaluate(`
    for (const type of ["mousedown", "mouseup"]) addEventListener(type, (event) => (window.lastEvent = event.timeStamp));
    (function watch() {
      if (document.querySelector("[data-status=won],[data-status=lost]")) window.lag = performance.now() - lastEvent;
      else requestAnimationFrame(watch);
    })()`);

  // Straight to the browser, and not awaited, so that a slow page cannot slow the hand.
  const input = await page.context().newCDPSession(page);
  const sent = [];
  const began = performance.now();
  let buttons = 0;
  for (const [ms, event, column, row] of game.buttons) {
    await sleep(Math.max(0, began + ms - game.buttons[0][0] - performance.now()));
    const [button, bit] = BUTTONS[event[0]];
    const at = { x: corner.x + (column + 0.5) * corner.width, y: corner.y + (row + 0.5) * corner.height };
    const held = Object.values(BUTTONS).find(([, each]) => buttons & each)?.[0] ?? "none";
    sent.push(input.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...at, button: held, buttons }));
    buttons = event[1] === "c" ? buttons | bit : buttons & ~bit;
    const type = event[1] === "c" ? "mousePressed" : "mouseReleased";
    sent.push(input.send("Input.dispatchMouseEvent", { type, ...at, button, buttons, clickCount: 1 }));
  }
  await Promise.all(sent);
  await untilStatus(page, game.result).catch(() => {});
  return {
    result: await page.locator("[data-status]").getAttribute("data-status"),
    lagMs: await page.evaluate("new Promise((done) => requestAnimationFrame(() => done(window.lag)))"),
  };
}
