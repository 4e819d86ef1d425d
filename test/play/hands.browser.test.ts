// Gestures that once made a move that was not meant, restarts on a slow link, and the controls that need the script.
import { expect, onTestFinished, test } from "vitest";
import { readLog } from "../../src/db/play/move-encoding.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { boardPath } from "../support/boards.ts";
import { cell, centreOf, gameIdOf, PHONE, states, untilState, untilStatus, untilVersion } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";
import { startProxy } from "../support/proxy.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer();
const visit = useBrowser();

const BOARD = boardPath("*... ...* .... ****");
const logOf = (id) => readLog(server.stored(id).log).map(({ action, cell }) => `${action}:${cell}`);

async function touchOf(page) {
  const input = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
}

async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function slowLink(roundTripMs) {
  const link = await startProxy(server.url, roundTripMs);
  onTestFinished(link.close);
  return link;
}

async function playerWith(settings) {
  const client = new Client(server);
  await client.post("/settings", settings);
  return client;
}

test("a mine that is held just after a scroll is flagged, and never opened", async () => {
  const tab = await new Client(server).begin("/?level=expert");
  const page = await visit(server.url + tab.path, { ...PHONE, viewport: { width: 360, height: 560 } }, tab.client);
  const touch = await touchOf(page);
  const mine = server.minesOf(tab.id).find((each) => each % 30 > 8 && each % 30 < 14);
  const { x, y } = await centreOf(page, mine);
  // The page scrolls at the last moment, so that a busy machine cannot make the touch late.
  await page.evaluate(
    "addEventListener('pointerdown', () => dispatchEvent(new Event('scroll')), true); scrollBy(0, 40)",
  );
  await touch("touchStart", { x, y: y - 40 });
  await page.waitForTimeout(450);
  await touch("touchEnd");
  await untilVersion(page, 2);
  await page.waitForTimeout(400);
  expect(logOf(tab.id)).toEqual(["open:0", `flag:${mine}`]);
});

test("a thumb that lands on a mine before the other has left the Flag key flags it", async () => {
  const page = await visit(server.url + BOARD, PHONE);
  await cell(page, 5).tap();
  await untilStatus(page, "playing");
  const touch = await touchOf(page);
  const [key, mine] = [
    { ...(await middleOf(page, "[value=flag]")), id: 1 },
    { ...(await centreOf(page, 0)), id: 2 },
  ];
  await touch("touchStart", key);
  await touch("touchStart", key, mine);
  await touch("touchEnd", key);
  await touch("touchEnd", mine);
  await untilVersion(page, 2);
  expect(logOf(await gameIdOf(page))).toEqual(["open:5", "flag:0"]);
});

test("when a race ends under a clicking hand, no click acts on the podium's page until the hand has rested", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const { path, clients } = await roomOf(server, 2, { level: "expert" });
  await clients[0].post(path, { round: "start" });
  server.advance(LIMITS.countdownMs);
  const page = await visit(server.url + path, {}, clients[1]);
  const landed = [];
  await page.exposeFunction("noteLanding", (id) => landed.push(id));
  await page.addInitScript("addEventListener('pointerdown', ({ target }) => noteLanding(target.id))");
  const { x, y } = await middleOf(page, "[data-state='0'] >> nth=0");
  await clients[0].post(path, { round: "end" });
  while (landed.length < 6) await page.mouse.click(x, y, { delay: 150 });
  expect(new Set(landed)).toEqual(new Set(["guard"]));

  await page.getByRole("button", { name: "Leave the room" }).click();
  await page.waitForURL((url) => url.pathname !== path);
});

test("a restart and its first click are one request, and leave the page as a fresh load has it", async () => {
  const lost = await new Client(server).win(20_000);
  const page = await visit(`${server.url}/?again=${lost.id}`, {}, lost.client);
  const cellsOf = () =>
    page
      .locator("[name=cell]")
      .evaluateAll((all) => all.map((each) => [each.ariaLabel, each.textContent, { ...each.dataset }]));
  // The face names the latest game on this board, and any of them leads to the same practice.
  const dashboard = async () => (await page.locator("#dashboard").ariaSnapshot()).replace(/again=\w+/, "again");
  const shown = async () => [await cellsOf(), await page.title(), await dashboard()];
  const fresh = await shown();
  await cell(page, 0).click();
  await untilStatus(page, "playing");
  await cell(page, server.minesOf(lost.id)[1]).click({ button: "right" });
  await cell(page, server.minesOf(lost.id)[0]).click();
  await page.locator("#verdict").waitFor();

  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${new URL(request.url()).pathname}`));
  await page.keyboard.press("n");
  expect(await shown()).toEqual(fresh);
  await cell(page, 0).click();
  await untilStatus(page, "playing");
  expect(requests).toEqual(["POST /games"]);
});

test.each([
  ["a restart", false],
  ["a restart and a click", true],
])("a reload just after %s finds that game", async (_, clicks) => {
  const tab = await new Client(server).begin("/?level=expert");
  const link = await slowLink(600);
  const page = await visit(link.url + tab.path, {}, tab.client);
  await page.keyboard.press("F2");
  if (clicks) await cell(page, 250).click();
  await page.reload();
  if (clicks) await page.locator("#c250:not([data-state=hidden])").waitFor();
  else expect(new Set(await states(page))).toEqual(new Set(["hidden"]));
  expect([page.url().includes(tab.id), server.stored(tab.id).version]).toEqual([false, 1]);
});

test("a reload just after a page's first click finds its game", async () => {
  const link = await slowLink(600);
  const page = await visit(link.url + BOARD);
  await cell(page, 5).click();
  await page.reload();
  await untilState(page, 5, "1");
  expect(server.count("games")).toBe(1);
});

test("a game that a slip on the face has hidden is one press away, even after the next click", async () => {
  const tab = await new Client(server).begin();
  const page = await visit(server.url + tab.path, {}, tab.client);
  await page.locator("#face").click();
  await cell(page, 40).click();
  await page.waitForURL((url) => url.pathname.startsWith("/games/") && url.pathname !== tab.path);
  await page.getByRole("link", { name: "Back to your last game" }).click();
  await page.waitForURL(server.url + tab.path);
  await expect.poll(() => states(page)).toEqual(tab.cells);
});

test("a past day's board, marked before its first open, restarts as that board", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const page = await visit(`${server.url}/daily/2026-03-01`);
  await cell(page, 0).click({ button: "right" });
  await untilVersion(page, 1);
  const marked = await gameIdOf(page);
  await page.locator("#face").click();
  await cell(page, 0).click();
  await untilStatus(page, "playing");
  const id = await gameIdOf(page);
  expect([id === marked, server.stored(id).day]).toEqual([false, "2026-03-01"]);
});

test("after Resume, a steady hand's moves count from half a second on", async () => {
  const page = await visit(server.url + BOARD);
  await cell(page, 5).click();
  await page.locator("#pause:enabled").click();
  await page.getByRole("button", { name: "Resume" }).click();
  await untilStatus(page, "playing");
  for (const mine of [12, 13, 14, 15]) {
    const { x, y } = await centreOf(page, mine);
    await page.mouse.click(x, y, { button: "right", delay: 250 });
  }
  for (const mine of [14, 15]) await untilState(page, mine, "flag");
});

test("a restart leaves an open sheet and its typed text alone, N types, and Escape closes it", async () => {
  const page = await visit(server.url);
  await page.getByRole("button", { name: "Custom" }).click();
  await page.getByLabel("Width").fill("12");
  for (const key of ["n", "F2"]) await page.keyboard.press(key);
  expect([await page.getByLabel("Width").inputValue(), await page.getByLabel("Width").isVisible()]).toEqual([
    "12n",
    true,
  ]);
  await page.keyboard.press("Escape");
  await page.locator("#custom-sheet").waitFor({ state: "hidden" });
});

test("the face of practice from the middle of a game shows no covered board", async () => {
  const tab = await new Client(server).open(BOARD);
  await tab.send("open:5", "open:0");
  const link = await slowLink(300);
  const page = await visit(`${link.url}/?again=${tab.id}&move=2`, {}, tab.client);
  const shown = await page.evaluate("face.click(), c5.dataset.state");
  await page.waitForEvent("load");
  expect([shown, (await states(page))[5]]).toEqual(["1", "1"]);
});

test("a hold that opens vibrates too, and with no flags a hold does nothing", async () => {
  for (const [settings, buzzes, log] of [
    [{ hold: "150" }, [20], ["open:5", "open:6"]],
    [{ hold: "150", noFlags: "on" }, [], ["open:5"]],
  ]) {
    const page = await visit(server.url + BOARD, PHONE, await playerWith(settings));
    await page.evaluate("window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms); 0");
    await cell(page, 5).press("Enter");
    await untilStatus(page, "playing");
    if (!settings.noFlags) await page.getByRole("radio", { name: "Flag" }).tap();
    const touch = await touchOf(page);
    await touch("touchStart", await centreOf(page, 6));
    await page.waitForTimeout(400);
    await touch("touchEnd");
    await untilVersion(page, log.length);
    expect([await page.evaluate("buzzes"), logOf(await gameIdOf(page))]).toEqual([buzzes, log]);
  }
});

test("with chords by buttons, the left one alone opens nothing around a number", async () => {
  const page = await visit(server.url + BOARD, {}, await playerWith({ chord: "buttons" }));
  await cell(page, 5).click();
  await cell(page, 0).click({ button: "right" });
  await cell(page, 5).click();
  await untilVersion(page, 3);
  expect((await states(page))[1]).toBe("hidden");
  await cell(page, 5).click({ button: "middle" });
  await untilState(page, 1, "1");
});

test("a new cell size shows at once, keeps the place, and holds for lessons too", async () => {
  const tab = await new Client(server).begin("/?width=60&height=60&mines=700");
  const page = await visit(server.url + tab.path, { viewport: { width: 1000, height: 700 } }, tab.client);
  await page.locator(".minefield").evaluate((field) => field.scrollTo(200, 500));
  const middle = () =>
    page.evaluate(
      "+document.elementsFromPoint(innerWidth / 2, innerHeight / 2).find((each) => each.name === 'cell').value",
    );
  await page.locator(".toolbar").getByRole("button", { name: "Cell size" }).click();
  const before = await middle();
  await Promise.all([page.waitForResponse("**/settings"), page.getByRole("button", { name: "Large" }).click()]);
  expect([(await cell(page, 0).boundingBox()).width, await middle()]).toEqual([44, before]);
  await page.goto(`${server.url}/learn/numbers`);
  expect((await cell(page, 0).boundingBox()).width).toBe(44);
});

test("pocket fills an upright phone without scrolling", async () => {
  const page = await visit(server.url, PHONE);
  await page.getByRole("link", { name: "Pocket" }).tap();
  await page.waitForURL(/level=pocket/);
  const { y, height } = await cell(page, 159).boundingBox();
  expect([height >= 32, y + height <= PHONE.viewport.height - 64]).toEqual([true, true]);
});
