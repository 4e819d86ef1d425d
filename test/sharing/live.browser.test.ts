import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { boardPath } from "../support/boards.ts";
import { cell, untilState } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer, withLimits } from "../support/fixtures.ts";
import { startProxy } from "../support/proxy.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer();
const visit = useBrowser();
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

// Every safe cell touches a mine, so each click opens exactly one.
const BOARD = boardPath([".".repeat(12), "*".repeat(12)]);

/** A board that a host and a guest play together. */
async function sharedBoard() {
  const [host, guest] = [new Client(server), new Client(server)];
  const first = await host.open(BOARD);
  await first.send("open:0");
  await host.post(`${first.path}/invitation`);
  const path = `/rooms/${(await host.get(first.path)).root.querySelector(".code").text}`;
  await guest.post(path, { name: "Bo" });
  return { path, host, guest, hostTab: await host.open(path) };
}

/** A page behind a bad link, whose waits can be skipped. */
async function pageBehindProxy(client) {
  const link = await startProxy(server.url);
  onTestFinished(link.close);
  const page = await visit("about:blank", {}, client);
  await page.clock.install();
  return { link, page };
}

async function anotherTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

test("on a silent stream a mover still sees their result, and the page says so and reconnects", async () => {
  const { path, guest, hostTab } = await sharedBoard();
  const { link, page } = await pageBehindProxy(guest);
  await page.goto(link.url + path);
  await hostTab.send("open:1");
  await untilState(page, 1, "3");

  const release = link.stall();
  await cell(page, 2).click();
  await untilState(page, 2, "3");
  await hostTab.send("open:3");
  await page.clock.fastForward(11_000);
  await page.getByRole("alert").getByText("This page may be behind").waitFor();
  await until(() => expect([link.streams, server.hub.size]).toEqual([2, 1]));
  release();
  await untilState(page, 3, "3");
  await page.locator("#silent").waitFor({ state: "hidden" });
});

test("behind a proxy that buffers, a shared board and a watcher poll, and the next page does so at once", async () => {
  const { path, guest, hostTab } = await sharedBoard();
  const link = Object.assign(await startProxy(server.url), { buffers: true });
  onTestFinished(link.close);
  const pages = [await visit(link.url + path, {}, guest), await visit(link.url + hostTab.path)];
  for (const number of [1, 2]) {
    await hostTab.send(`open:${number}`);
    for (const page of pages) await untilState(page, number, "3");
  }
  for (const page of pages) expect(await page.locator("#silent").isVisible()).toBe(false);
  // The streams that delivered nothing have been closed.
  await until(() => expect(server.hub.size).toBe(0));

  const asked = pages[0].waitForRequest(/\/events/);
  await pages[0].reload();
  expect((await asked).url()).toContain("poll=on");
});

test("six live tabs do not block a seventh's moves, and all stay current", async () => {
  const watched = await new Client(server).open(BOARD);
  await watched.send("open:0");
  const player = await visit(server.url + BOARD);
  const tabs = [];
  while (tabs.length < 6) tabs.push(await anotherTab(player, server.url + watched.path));
  for (const number of [1, 2]) {
    await watched.send(`open:${number}`);
    await Promise.all(tabs.map((tab) => untilState(tab, number, "3")));
    await cell(player, number).click();
    await untilState(player, number, "3");
  }
});

test("a guest is told who left their shared board for a race", async () => {
  const { path, host, guest } = await sharedBoard();
  const page = await visit(server.url + path, {}, guest);
  await host.post(path, { round: "start", play: "race", level: "beginner" });
  await page.locator("#own-place").waitFor();
  expect(await page.locator("#news").textContent()).toContain("left the last board unfinished");
});

test("a racer's second tab catches up", async () => {
  const { path, clients } = await roomOf(server, 2, { level: "intermediate" });
  await clients[0].post(path, { round: "start" });
  server.advance(LIMITS.countdownMs);
  const second = await visit(server.url + path, {}, clients[0]);
  const first = await clients[0].open(path);
  const [mine] = server.minesOf(first.id);
  await first.send(`flag:${mine}`);
  await untilState(second, mine, "flag");
});

test("a revoked link leaves a guest's page, and leaving takes a second tab's tools", async () => {
  const { path, host, guest } = await sharedBoard();
  const page = await visit(server.url + path, {}, guest);
  await page.locator("#invitation-link").waitFor();
  await host.post(path, { door: "close" });
  await page.getByText("The door is closed").waitFor();
  expect(await page.locator("#invitation-link, .qr, .code").count()).toBe(0);

  const second = await anotherTab(page);
  await page.getByRole("button", { name: "Leave the room" }).click();
  await page.getByRole("button", { name: "Leave", exact: true }).click();
  await second.locator("#tools").waitFor({ state: "detached" });
  expect(await second.locator("main").textContent()).not.toMatch(/cookie/i);
});

test("a watcher is told of an abandoned game and of a deleted one, and may follow if allowed", async () => {
  withLimits(LIMITS, { heartbeatMs: 200 });
  const player = new Client(server);
  const first = await player.begin();
  const watcher = await visit(server.url + first.path);
  const [runningClock, follow] = [
    watcher.locator("#clock[data-seconds]"),
    watcher.getByText("Watch their latest game"),
  ];
  await runningClock.waitFor();
  const second = await player.begin();
  await watcher.getByRole("status").getByText("gone on to another").waitFor();
  expect([await runningClock.count(), await follow.count()]).toEqual([0, 0]);

  await player.post("/settings", { followable: "on" });
  await follow.click();
  await watcher.waitForURL(server.url + second.path);
  await runningClock.waitFor();
  await player.post("/me/delete", { confirm: "yes" });
  await watcher.getByText(/deleted/).waitFor();
  expect(await runningClock.count()).toBe(0);
});
