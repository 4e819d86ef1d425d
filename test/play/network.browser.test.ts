import { expect, onTestFinished, test } from "vitest";
import { readLog } from "../../src/db/play/move-encoding.ts";
import { boardPath } from "../support/boards.ts";
import { cell, centreOf, gameIdOf, states, untilState, untilVersion } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";
import { startProxy } from "../support/proxy.ts";

const server = useServer();
const visit = useBrowser();

// Every safe cell touches a mine, so each click opens exactly one.
const BOARD = boardPath([".".repeat(24), "*".repeat(24)]);

async function overLink(roundTripMs = 0, path = BOARD) {
  const link = await startProxy(server.url, roundTripMs);
  onTestFinished(link.close);
  return { link, page: await visit(link.url + path) };
}

async function clickAll(page, cells) {
  const points = await Promise.all(cells.map((number) => centreOf(page, number)));
  for (const { x, y } of points) await page.mouse.click(x, y);
}

async function expectPlayed(page, cells) {
  await untilVersion(page, cells.length);
  expect(readLog(server.stored(await gameIdOf(page)).log).map((move) => move.cell)).toEqual(cells);
  expect((await states(page)).filter((state) => state !== "hidden")).toHaveLength(cells.length);
  expect([server.count("games"), await page.locator(".sunk, .toasts p:visible").count()]).toEqual([1, 0]);
}

test("clicks made while a request is out wait sunk, a flag shows at once, and all go in one request", async () => {
  const { link, page } = await overLink();
  const release = link.hold();
  const cells = Array.from({ length: 20 }, (_, index) => (index * 7) % 24);
  await clickAll(page, cells);
  await cell(page, 30).click({ button: "right" });
  expect([await page.locator(".sunk").count(), (await states(page))[30]]).toEqual([20, "flag"]);
  release();
  await expectPlayed(page, [...cells, 30]);
  expect(link.posts.map(({ moves }) => moves.split(" ").length)).toEqual([1, 20]);
});

test.each([
  ["a lost request", "lose-request"],
  ["a lost answer", "lose-answer"],
  ["a 500", { status: 500 }],
  ["a proxy's own 502 page", { status: 502, body: "<html><body><h1>Bad gateway</h1></body></html>" }],
])("%s, on the first click and later, loses and repeats nothing", async (_, fault) => {
  const { link, page } = await overLink(40);
  link.faults.push(fault, undefined, fault);
  await clickAll(page, [3, 1]);
  await page.getByText("Reconnecting").waitFor();
  await untilVersion(page, 2);
  await clickAll(page, [4, 9, 2]);
  await expectPlayed(page, [3, 1, 4, 9, 2]);
});

test("the page says when the server is away, and a queue past the server's limit all arrives", async () => {
  const page = await visit(server.url + BOARD);
  await cell(page, 0).click();
  await untilVersion(page, 1);
  await server.stop();
  await cell(page, 30).evaluate((target) => {
    for (let press = 0; press < 451; press++)
      target.dispatchEvent(new KeyboardEvent("keydown", { key: "f", bubbles: true }));
  });
  await page.getByText("Reconnecting").waitFor();
  await server.start();
  await untilVersion(page, 452);
  expect([(await states(page))[30], await page.locator("#offline").isVisible()]).toEqual(["flag", false]);
});

test.each([429, 503])("a %i is retried, no sooner than its Retry-After", async (status) => {
  const { link, page } = await overLink();
  link.faults.push({ status, headers: { "Retry-After": "2" } });
  await clickAll(page, [5, 6]);
  await expectPlayed(page, [5, 6]);
  expect(link.posts[1].at - link.posts[0].at).toBeGreaterThanOrEqual(1990);
});

test("any other refusal is shown, takes back its mark, and is not retried", async () => {
  const { link, page } = await overLink();
  await cell(page, 0).click();
  await untilVersion(page, 1);
  const cookies = await page.context().cookies();
  await page.context().clearCookies();
  await cell(page, 30).click({ button: "right" });
  await page.getByRole("alert").getByText("someone else's game").waitFor();
  await untilState(page, 30, "hidden");
  await page.context().addCookies(cookies);
  await cell(page, 1).click();
  await expectPlayed(page, [0, 1]);
  expect(link.posts).toHaveLength(3);
});

test("a swap of the whole board between press and release loses no click", async () => {
  const { link, page } = await overLink();
  link.faults.push("lose-answer");
  await cell(page, 0).click();
  const { x, y } = await centreOf(page, 8);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await untilVersion(page, 1);
  await page.locator("#c8.sunk").waitFor();
  await page.mouse.up();
  await expectPlayed(page, [0, 8]);
});

const lookOf = (page, number) =>
  cell(page, number).evaluate((each) =>
    ["backgroundColor", "backgroundImage"].map((name) => getComputedStyle(each)[name]),
  );

test("a tap that is waiting does not look like an empty cell", async () => {
  const { link, page } = await overLink(0, boardPath("*.*.. ..... ....."));
  await cell(page, 14).click();
  await untilState(page, 14, "0");
  link.hold();
  await cell(page, 1).click();
  await page.mouse.move(0, 0);
  await page.locator("#c1.waiting").waitFor();
  expect((await lookOf(page, 1))[1]).toContain("url(");
  await expect.poll(async () => (await lookOf(page, 14))[0]).not.toBe((await lookOf(page, 1))[0]);
});

test("Pause covers the board at once, though the server is away", async () => {
  const { link, page } = await overLink();
  await cell(page, 0).click();
  await untilVersion(page, 1);
  const release = link.hold();
  await page.getByRole("button", { name: "Pause" }).click();
  expect([await page.locator("#grid").isVisible(), await page.locator(".curtain").isVisible()]).toEqual([false, true]);
  release();
  await page.getByRole("button", { name: "Resume" }).click();
  await page.locator("#grid").waitFor();
});

test("after a slow load the clock is within a second of the server's", async () => {
  const tab = await new Client(server).begin();
  const page = await visit(`${server.url}/help`, {}, tab.client);
  await page.route(/\/static\/(style|script)/, (route) => setTimeout(() => route.continue(), 3200));
  await page.goto(server.url + tab.path);
  const shown = await page.locator("#clock > :last-child").evaluate((digit) => {
    const [, top = "0"] = getComputedStyle(digit, "::before").translate.split(" ");
    return Math.round(Number.parseFloat(top) / -36);
  });
  const seconds = (server.deps.gameClock.read() - server.stored(tab.id).clockZero) / 1000;
  expect(seconds).toBeGreaterThan(3);
  expect([0, 1]).toContain((Math.floor(seconds) - shown) % 10);
});

test("quick restarts do not queue up ahead of the next game's click", async () => {
  const { link, page } = await overLink(0, "/?level=expert");
  const [release, point] = [link.hold(), await centreOf(page, 0)];
  for (let restart = 0; restart < 15; restart++) {
    await page.mouse.click(point.x, point.y);
    await page.keyboard.press("F2");
  }
  await page.mouse.click(point.x, point.y);
  release();
  await untilVersion(page, 1);
  expect(link.posts).toHaveLength(2);
});
