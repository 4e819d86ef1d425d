import { expect, onTestFinished, test } from "vitest";
import { readLog } from "../../src/db/play/move-encoding.ts";
import { boardPath } from "../support/boards.ts";
import {
  cell,
  centreOf,
  gameIdOf,
  openShare,
  PHONE,
  states,
  untilState,
  untilStatus,
  untilVersion,
} from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";
import { startProxy } from "../support/proxy.ts";

const server = useServer();
const visit = useBrowser();

const BOARD = boardPath("*... ...* .... ****");
const logOf = (id) => readLog(server.stored(id).log).map(({ action, cell }) => `${action}:${cell}`);

/** Makes one last move and waits for it, so that any stray move would be in the log before it. */
async function movesOf(page, last = 15) {
  await cell(page, last).press("f");
  await page.locator(`#c${last}[aria-label^=flag]`).waitFor();
  return logOf(await gameIdOf(page)).slice(0, -1);
}

async function centreOfElement(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function touchOf(page) {
  const input = await page.context().newCDPSession(page);
  return Object.assign((type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints }), {
    input,
  });
}

async function slowLink(roundTripMs = 0) {
  const link = await startProxy(server.url, roundTripMs);
  onTestFinished(link.close);
  return link;
}

/** A ranked game under way, and a cell that is covered and not behind a warning. */
async function rankedGame(options) {
  const tab = await new Client(server).begin("/?level=intermediate");
  const page = await visit(server.url + tab.path, options, tab.client);
  return { page, covered: tab.cells.indexOf("hidden"), last: tab.cells.lastIndexOf("hidden") };
}

test.each([
  ["mouse", {}, (page, { x, y }) => page.mouse.click(x, y)],
  ["touch", PHONE, (page, { x, y }) => page.touchscreen.tap(x, y)],
])("by %s, closing a warning or a menu, or a double tap on its button, opens nothing", async (_, options, press) => {
  const { page, covered, last } = await rankedGame(options);
  await page.locator("#pause-ask").click();
  await press(page, await centreOf(page, covered));
  await page.locator("#pause-warning").waitFor({ state: "hidden" });

  await page.waitForTimeout(600);
  await page.locator("#hint-ask").click();
  const cancel = await centreOfElement(page.locator("#hint-warning [popovertargetaction]"));
  await press(page, cancel);
  await press(page, cancel);

  await page.waitForTimeout(600);
  await openShare(page);
  const outside = await centreOf(page, covered);
  await press(page, outside);
  await press(page, outside);
  await page.locator("#share-sheet").waitFor({ state: "hidden" });
  expect(await movesOf(page, last)).toEqual(["open:0"]);
});

test("Ctrl+click and a bare secondary action each mark once", async () => {
  const page = await visit(server.url + BOARD);
  await cell(page, 0).click({ modifiers: ["Control"] });
  // A Mac follows it with this.
  await cell(page, 0).dispatchEvent("contextmenu");
  await page.waitForTimeout(500);
  await cell(page, 7).dispatchEvent("contextmenu");
  expect(await movesOf(page)).toEqual(["flag:0", "flag:7"]);
});

test("two thumbs that overlap each open their cell", async () => {
  const page = await visit(server.url + BOARD, PHONE);
  const touch = await touchOf(page);
  const [left, right] = [
    { ...(await centreOf(page, 4)), id: 1 },
    { ...(await centreOf(page, 11)), id: 2 },
  ];
  await touch("touchStart", left);
  await touch("touchStart", left, right);
  await touch("touchEnd", left);
  await touch("touchEnd", right);
  expect(await movesOf(page)).toEqual(["open:4", "open:11"]);
});

test("the touch that stops a gliding board opens nothing, and the next one does", async () => {
  const page = await visit(
    server.url +
      boardPath(
        Array(50)
          .fill([".".repeat(12), "*".repeat(12)])
          .flat(),
      ),
    PHONE,
  );
  const touch = await touchOf(page);
  const at = await centreOfElement(page.locator(".minefield"));
  const scrolled = () => page.locator(".minefield").evaluate((field) => field.scrollTop + scrollY);
  // Times are given, so that the flick is as fast on a busy machine.
  const start = Date.now() / 1000;
  const send = (type, step) =>
    touch.input.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : [{ x: at.x, y: at.y + 120 - 40 * step }],
      timestamp: start + step * 0.012,
    });
  await Promise.all([
    send("touchStart", 0),
    ...[1, 2, 3, 4, 5, 6].map((step) => send("touchMove", step)),
    send("touchEnd", 6),
  ]);
  await expect.poll(scrolled, { interval: 10 }).toBeGreaterThan(260);
  await Promise.all([touch("touchStart", at), touch("touchEnd")]);
  await page.waitForTimeout(600);
  expect(server.count("games")).toBe(0);
  await page.touchscreen.tap(at.x, at.y);
  expect(logOf(await gameIdOf(page))).toHaveLength(1);
});

test("the hold time is the player's, and a flag vibrates", async () => {
  const client = new Client(server);
  await client.post("/settings", { hold: "150" });
  const page = await visit(server.url + BOARD, PHONE, client);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate("window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms); 0");
  const touch = await touchOf(page);
  await touch("touchStart", await centreOf(page, 0));
  await page.locator("#c0.sunk").waitFor();
  await page.clock.runFor(160);
  await touch("touchEnd");
  await page.clock.resume();
  expect(await movesOf(page)).toEqual(["flag:0"]);
  expect(await page.evaluate("buzzes")).toEqual([20]);
});

test("F works on a Russian keyboard, and a held Enter makes one move", async () => {
  const page = await visit(server.url + BOARD);
  await cell(page, 5).click();
  await cell(page, 0).dispatchEvent("keydown", { key: "а", code: "KeyF" });
  await page.getByRole("radio", { name: "Flag" }).check();
  await cell(page, 7).focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await movesOf(page)).toEqual(["open:5", "flag:0", "flag:7"]);
});

test("a double click on Resume resumes, even when the page's text has been rewritten", async () => {
  const page = await visit(server.url + BOARD);
  await cell(page, 5).click();
  await page.locator("#pause:enabled").evaluate((button) => (button.innerHTML = "<font><font>Pausa</font></font>"));
  await page.locator("#pause font font").click();
  await untilStatus(page, "paused");
  await page.locator("#pause").hover();
  const { x, y } = await centreOfElement(page.locator("#pause"));
  await page.mouse.click(x, y);
  await page.mouse.click(x, y, { delay: 100 });
  await untilStatus(page, "playing");
  expect(await movesOf(page)).toEqual(["open:5", "pause:0", "resume:0"]);
});

test("flags that are still queued survive a reload, and so does the Flag tool", async () => {
  const link = await slowLink(200);
  const page = await visit(link.url + BOARD);
  await cell(page, 5).click();
  await gameIdOf(page);
  await page.getByRole("radio", { name: "Flag" }).check();
  const release = link.hold();
  for (const mine of [0, 7, 12]) await cell(page, mine).click();
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  release();
  await untilState(page, 12, "flag");
  expect(await page.getByRole("radio", { name: "Flag" }).isChecked()).toBe(true);
  expect(await movesOf(page)).toEqual(["open:5", "flag:0", "flag:7", "flag:12"]);
});

test("a server that hangs is shown to, until it answers", async () => {
  const link = await slowLink();
  const page = await visit(link.url + BOARD);
  const release = link.hold();
  await cell(page, 5).click();
  await page.locator("#offline").waitFor();
  expect(link.posts).toHaveLength(1);
  release();
  await page.locator("#offline").waitFor({ state: "hidden" });
  expect(await movesOf(page)).toEqual(["open:5"]);
});

test("a tab that comes back into view catches up, title and all", async () => {
  const tab = await new Client(server).begin();
  const page = await visit(server.url + tab.path, {}, tab.client);
  expect(await page.title()).toBe("Playing: Beginner · Hypermines");
  await tab.lose();
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await untilStatus(page, "lost");
  expect(await states(page)).toEqual(tab.cells);
  expect(await page.title()).toBe("Lost: Beginner · Hypermines");
});

test.each(["face", "F2", "Play again"])(
  "%s covers the board at once, and the next click opens a new game, whichever tool was chosen",
  async (how) => {
    const client = new Client(server);
    await client.post("/settings", { music: "on" });
    const link = await slowLink(1000);
    const page = await visit(link.url + BOARD, {}, client);
    await cell(page, 7).click({ button: "right" });
    await cell(page, 5).click();
    await page.getByRole("radio", { name: "Flag" }).check();
    await cell(page, 1).click();
    await cell(page, 5).click();
    await untilStatus(page, "lost");
    const lost = await gameIdOf(page);
    await cell(page, 6).focus();
    const historyLength = await page.evaluate("music.isSame = true, history.length");

    if (how === "F2") await page.keyboard.press("F2");
    else await (how === "face" ? page.locator("#face") : page.getByRole("link", { name: how })).click();
    const shown = await page.evaluate(`[
    document.querySelectorAll("[data-state=hidden]").length, dashboard.dataset.status, document.getElementById("result").textContent,
    [...counter.children].map((digit) => digit.dataset.digit).join(""), document.activeElement.id,
  ]`);
    expect(shown).toEqual([16, "ready", "", "006", how === "face" ? "face" : "c6"]);
    await cell(page, 9).click();
    await page.waitForURL((url) => /^\/games\//.test(url.pathname) && !url.pathname.endsWith(lost));
    await untilVersion(page, 1);
    expect(logOf(await gameIdOf(page))).toEqual(["open:9"]);
    expect(logOf(lost)).toEqual(["flag:7", "open:5", "flag:1", "chord:5"]);
    expect(await page.evaluate("[music.isSame, history.length]")).toEqual([true, historyLength]);
  },
);

test("on a turned board, keys and spoken positions follow what is seen", async () => {
  const page = await visit(`${server.url}/?level=expert`, PHONE);
  await cell(page, 0).press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("f");
  await page.locator('#c32[aria-label="flag, row 3, column 2"]').waitFor();
  await page.keyboard.press("End");
  expect(await page.evaluate("document.activeElement.value")).toBe("452");
  await page.setViewportSize({ width: 1200, height: 740 });
  await page.locator('#c32[aria-label="flag, row 2, column 3"]').waitFor();
});

test("the link that skips to the board lands on a cell", async () => {
  const page = await visit(server.url + BOARD);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate("document.activeElement.id")).toBe("c0");
});

test("the click after a restart is tried again if it meets a proxy's error page", async () => {
  const link = await slowLink();
  const page = await visit(link.url + BOARD);
  await cell(page, 5).click();
  const first = await gameIdOf(page);
  link.faults.push({ status: 502, body: "<html><body>Bad gateway</body></html>" });
  await page.keyboard.press("F2");
  await cell(page, 6).click();
  await page.waitForURL((url) => /^\/games\//.test(url.pathname) && !url.pathname.endsWith(first));
  expect([link.faults, await movesOf(page)]).toEqual([[], ["open:6"]]);
});

test("a move that is told to wait a minute is dropped, and not played blind later", async () => {
  const link = await slowLink();
  const page = await visit(link.url + BOARD);
  link.faults.push({ status: 503, headers: { "retry-after": "60" } });
  await cell(page, 0).click();
  expect(await movesOf(page)).toEqual([]);
});

test("the retry of a first click whose answer was lost brings the link to share", async () => {
  const link = await slowLink();
  const page = await visit(link.url + BOARD);
  link.faults.push("lose-answer");
  await cell(page, 5).click();
  expect(await page.locator("#watch-link").inputValue()).toContain(await gameIdOf(page));
});

test("a window from before an invitation plays its move, and then joins the group's stream", async () => {
  const tab = await new Client(server).open(BOARD);
  await tab.send("open:5");
  const page = await visit(server.url + tab.path, {}, tab.client);
  await tab.client.post(`${tab.path}/invitation`);
  await cell(page, 6).click();
  await page.locator("#stream").waitFor({ state: "attached" });
  expect(logOf(tab.id)).toEqual(["open:5", "open:6"]);
});

test("with the Flag tool, a finger that rests, drifts and goes on to scroll opens nothing, and one that lifts does", async () => {
  const { page, covered, last } = await rankedGame(PHONE);
  await page.getByRole("radio", { name: "Flag" }).tap();
  const [touch, { x, y }] = [await touchOf(page), await centreOf(page, covered)];
  await touch("touchStart", { x, y });
  await touch("touchMove", { x, y: y + 8 });
  await page.waitForTimeout(600);
  await touch("touchMove", { x, y: y + 60 });
  await touch("touchEnd");
  expect(await movesOf(page, last)).toEqual(["open:0"]);
  await page.waitForTimeout(300);
  await touch("touchStart", await centreOf(page, covered));
  await page.waitForTimeout(600);
  await touch("touchEnd");
  await untilVersion(page, 3);
  expect(logOf(await gameIdOf(page)).at(-1)).toBe(`open:${covered}`);
});

test("on a slow link, a second press where Show a hint was opens no cell", async () => {
  const [link, tab] = [await slowLink(600), await new Client(server).begin("/?level=expert")];
  const page = await visit(link.url + tab.path, { ...PHONE, viewport: { width: 1000, height: 500 } }, tab.client);
  await page.locator("#hint-ask").tap();
  await page.waitForTimeout(600);
  const { x, y } = await centreOfElement(page.getByRole("button", { name: "Show a hint" }));
  await page.touchscreen.tap(x, y);
  await page.locator("#advice p").waitFor();
  await page.touchscreen.tap(x, y);
  await page.locator(".guarded").waitFor({ state: "detached" });
  expect(await page.evaluate(([x, y]) => !!document.elementFromPoint(x, y).closest("[name=cell]"), [x, y])).toBe(true);
  expect(await movesOf(page, tab.cells.lastIndexOf("hidden"))).toEqual(["open:0", "hint:0"]);
});
