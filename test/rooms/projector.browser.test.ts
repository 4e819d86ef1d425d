import { expect, test } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { cell, PHONE, untilState, untilStatus } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer, withLimits } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer();
const visit = useBrowser();

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("a three-round match is run from a projector, across a restart", { timeout: 120_000 }, async () => {
  withLimits(LIMITS, { countdownMs: 1000 });
  server.setTime("2026-03-04T10:00:00Z");
  const teacher = new Client(server);
  const path = (await teacher.post("/rooms", { play: "race" })).location;
  const [desk, wall] = [
    await visit(`${server.url}${path}/screen`, PROJECTOR, teacher),
    await visit(`${server.url}${path}/screen`, PROJECTOR),
  ];
  const [ann, bo, cy] = [1, 2, 3].map(() => new Client(server));
  for (const [name, client] of Object.entries({ Ann: ann, Bo: bo, Cy: cy })) await client.post(path, { name });
  const [phone, laptop, idle] = [
    await visit(server.url + path, PHONE, ann),
    await visit(server.url + path, {}, bo),
    await visit(server.url + path, {}, cy),
  ];
  await wall.getByText("3 here").waitFor();
  expect(await wall.locator("#screen-controls button").count()).toBe(0);

  async function race(button, heading, finishers) {
    await press(desk, button);
    await phone.locator(".halt").waitFor();
    server.advance(LIMITS.countdownMs);
    await untilStatus(phone, "playing");
    const safe = (await ann.open(path)).safeMoves()[0].split(":")[1];
    await cell(phone, safe).tap();
    await wall.locator(".race [data-standing='1']", { hasText: "Ann" }).waitFor();
    await wall.getByText(heading).waitFor();
    expect(await wall.locator("[data-state]").count()).toBe(0);
    for (const finish of finishers) await finish();
    // Cy is there and never moves, and is not waited for long.
    server.advance(LIMITS.firstMoveMs);
    await wall.locator(".podium").waitFor();
  }
  const finish = (client) => async () => (await client.open(path)).finish(2000);
  const table = async (page) =>
    (await page.locator("table").first().locator("tbody tr").allInnerTexts()).map((row) =>
      row.replace(/\s+/g, " ").trim(),
    );

  await desk.getByLabel("Level").selectOption("intermediate");
  await desk.getByLabel("Minutes each").fill("2");
  const leave = async () => {
    await untilStatus(laptop, "won");
    await press(laptop, "Leave the room");
    await laptop.getByText("You have left room").waitFor();
  };
  await race("Start", "Round 1 of 3 · 2:00 left", [finish(bo), leave, finish(ann)]);
  expect(await table(wall)).toEqual(["1 Bo no longer here 2.000 s +2 2", "2 Ann 4.000 s +1 1"]);
  await wall.getByText("leads with 2 points").waitFor();

  await race("Start round 2", "Round 2 of 3", [() => server.restart(), finish(ann)]);
  await wall.getByText("2 share the lead").waitFor();
  await race("Start round 3", "Round 3 of 3", [finish(ann)]);
  for (const page of [wall, desk, phone, idle]) await page.getByText("wins with 3 points!").waitFor();
  expect(await table(wall)).toEqual(["1 Ann 2.000 s · +1 3", "2 Bo no longer here – 2"]);
  expect([server.count("members"), server.count("games")]).toEqual([3, 7]);
  for (const page of [desk, phone]) await expectAccessible(page);

  await press(desk, "Rematch");
  // Chromium can hang if it is closed while a page is on its way, so each is waited for.
  for (const page of [wall, desk]) await page.getByText("Round 1 of 3").waitFor();
  for (const page of [phone, idle]) await page.locator(".halt").waitFor();
  for (const page of [wall, desk, phone, idle]) await page.waitForLoadState();
});

/** What does not fit: the page itself, or a name. */
function overflows(page) {
  return page
    .locator("html, bdi")
    .evaluateAll((all) =>
      all
        .filter(
          (box) =>
            box.scrollWidth > box.clientWidth + 1 || (box.tagName === "HTML" && box.scrollHeight > box.clientHeight),
        )
        .map((box) => `${box.tagName} ${box.scrollWidth}×${box.scrollHeight}`),
    );
}

test.each([3, 24, 40])("%i people fit on a projector, with their whole names", { timeout: 60_000 }, async (count) => {
  server.setTime("2026-03-04T10:00:00Z");
  const { path, clients } = await roomOf(server, count, { level: "expert" });
  for (const [index, name] of ["W".repeat(24), "雷".repeat(24), "雷".repeat(12)].entries())
    await clients[index].post("/name", { name });
  const screen = await visit(`${server.url}${path}/screen`, PROJECTOR, clients[0]);
  async function check(selector, shown) {
    await screen
      .locator(selector)
      .nth(shown - 1)
      .waitFor();
    for (const [width, height] of [
      [1920, 1080],
      [1280, 720],
      [1024, 768],
    ]) {
      await screen.setViewportSize({ width, height });
      expect(await overflows(screen), `${selector} at ${width}`).toEqual([]);
    }
    await expectAccessible(screen);
  }
  // The host is not listed in their own browser.
  await check(".roster li", count - 1);
  await clients[0].post(path, { round: "start", rounds: 2 });
  server.advance(LIMITS.countdownMs);
  for (const [index, client] of clients.entries()) {
    const tab = await client.open(path);
    await tab.send(...tab.safeMoves().slice(0, 100 - 2 * index));
  }
  await check(".race [data-standing]", count);
  await clients[0].post(path, { round: "end" });
  await check(".podium li", 3);
});

test("a projector follows the board that a room plays together", async () => {
  const { path, clients } = await roomOf(server, 2, { play: "together", level: "expert" });
  const screen = await visit(`${server.url}${path}/screen`, PROJECTOR);
  await clients[0].post(path, { round: "start" });
  await untilStatus(screen, "ready");
  const tab = await clients[1].open(path);
  await tab.send("flag:479", "open:0");
  await untilState(screen, 479, "flag");
  await tab.lose();
  await untilStatus(screen, "lost");
  expect(await overflows(screen)).toEqual([]);
});
