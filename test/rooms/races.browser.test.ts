import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { cell, PHONE, states, untilState, untilStatus } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer, withLimits } from "../support/fixtures.ts";
import { startProxy } from "../support/proxy.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer();
const visit = useBrowser();

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const LIVE_REGION = ":is([aria-live], [role=status], [role=alert], [role=log], output)";

const gameOf = async (page) => (await page.locator("#game").getAttribute("action")).split("/")[2];
const untilSaid = (page, text) => page.locator("#said[role=status]", { hasText: text }).waitFor();
const boardBox = (page) => page.locator("#grid").boundingBox();

async function isInView(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  return y >= 0 && y + height <= page.viewportSize().height;
}

/** Another tab of the page's player, which plays faster than a pointer can. */
async function otherTab(page, path) {
  const client = new Client(server);
  const [{ name, value }] = await page.context().cookies();
  client.cookie = `${name}=${value}`;
  return client.open(path);
}

/** Checks a page with axe, and gives it its size back. */
async function audit(page) {
  const size = page.viewportSize();
  await expectAccessible(page);
  await page.setViewportSize(size);
}

test("three race two rounds, on a desktop and phones, across a restart", { timeout: 120_000 }, async () => {
  withLimits(LIMITS, { countdownMs: 1000, freezeMs: 1000 });
  server.setTime("2026-03-04T10:00:00Z");
  const host = await visit(`${server.url}/rooms`);
  await host.getByRole("button", { name: "Race friends" }).click();
  const code = await host.locator(".code").textContent();
  const path = `/rooms/${code}`;

  const ann = await visit(`${server.url}/rooms`, SMALL_PHONE);
  await ann.getByLabel("room's code").fill(code.toLowerCase());
  await ann.getByRole("button", { name: "Join" }).tap();
  await ann.getByLabel("Your name").fill("Ann");
  await ann.getByRole("button", { name: "Join" }).tap();

  // Somebody joins while the host is in the middle of choosing.
  await host.locator("#manage summary").click();
  await host.getByLabel("Expert").check();
  await host.getByLabel("Your name in the race").fill("Teacher");
  await host.getByRole("button", { name: "Remove: Ann" }).focus();
  const hong = await visit(await host.locator("#invitation-link").inputValue(), { ...SMALL_PHONE, locale: "zh-CN" });
  await hong.locator("#name").fill("小红");
  await hong.getByRole("button", { name: "加入" }).tap();
  await host.getByRole("button", { name: "Remove: 小红" }).waitFor();
  expect(await host.locator(":focus").getAttribute("aria-label")).toBe("Remove: Ann");
  expect(await host.getByLabel("Expert").isChecked()).toBe(true);
  await audit(host);

  const pages = [host, ann, hong];
  const all = (act) => Promise.all(pages.map(act));
  async function start(round) {
    await ann.getByRole("button", { name: "Room and members" }).scrollIntoViewIfNeeded();
    await host.getByRole("button", { name: round === 1 ? "Start" : `Start round ${round}`, exact: true }).click();
    await all((page) => page.locator(".halt").waitFor());
    // It is the title at arrival that a screen reader says.
    expect((await otherTab(ann, path)).answer.html).toContain("<title>The race starts in");
    expect(await isInView(ann, "#c0")).toBe(true);
    expect(new Set((await all(states)).flat())).toEqual(new Set(["hidden"]));
    server.advance(LIMITS.countdownMs);
    await all((page) => untilSaid(page, /^(Go!|开始！)$/));
    expect(new Set((await all(states)).map(String)).size).toBe(1);
  }

  await start(1);
  const box = await boardBox(hong);
  const [mine] = server.minesOf(await gameOf(ann));
  await cell(ann, mine).tap();
  await untilSaid(ann, "you are frozen");
  await untilState(ann, mine, "flag");
  server.advance(LIMITS.freezeMs);
  await untilSaid(ann, "Go!");

  await server.restart();
  await (await otherTab(ann, path)).finish(5000);
  await untilStatus(ann, "won");
  await hong.getByText("快出手").waitFor();
  await (await otherTab(hong, path)).send(`flag:${mine}`);
  await hong.locator("#own-place", { hasText: /第 2 名，共 2 人.*秒后结束/ }).waitFor();
  expect([await boardBox(hong), await isInView(hong, "#own-place")]).toEqual([box, true]);
  const spoken = `${LIVE_REGION} :is([data-standing], #own-place), ${LIVE_REGION}:is(#members, #own-place)`;
  expect(await all((page) => page.locator(spoken).count())).toEqual([0, 0, 0]);
  await audit(hong);
  for (const page of [hong, host]) await (await otherTab(page, path)).finish(1000);
  await all((page) => page.locator(".podium").waitFor());
  expect((await ann.locator(".podium bdi").allTextContents()).slice(0, 2)).toEqual(["Ann", "小红"]);

  await start(2);
  const [safe] = (await otherTab(hong, path)).safeMoves();
  await cell(hong, safe.split(":")[1]).tap();
  await host.locator("[data-standing='1']", { hasText: "小红" }).waitFor();
  await (await otherTab(hong, path)).finish(1000);
  await (await otherTab(host, path)).finish(1000);
  await host.getByRole("button", { name: "End the round" }).click();
  await host.getByRole("button", { name: "End it, for everyone" }).click();
  await all((page) => page.locator(".podium").waitFor());
  expect(await ann.locator("#members td:last-child").allTextContents()).toEqual(["4", "2", "3"]);
  await audit(hong);
});

test("a race is run with JavaScript off", async () => {
  withLimits(LIMITS, { countdownMs: 1000, freezeMs: 1000 });
  server.setTime("2026-03-04T10:00:00Z");
  const { path, clients } = await roomOf(server, 2, { level: "intermediate" });
  const open = (client) => visit(server.url + path, { javaScriptEnabled: false }, client);
  const [host, guest] = await Promise.all(clients.map(open));
  await host.getByRole("button", { name: "Start", exact: true }).click();
  await host.locator(".halt").waitFor();
  server.advance(LIMITS.countdownMs);
  for (const page of [host, guest]) await untilStatus(page, "playing");

  const [mine] = server.minesOf(await gameOf(guest));
  await cell(guest, mine).click();
  await guest.locator(".halt").waitFor();
  server.advance(LIMITS.freezeMs);
  await guest.locator("#halt[hidden]").waitFor({ state: "attached" });
  await untilState(guest, mine, "flag");
  const safe = (await clients[1].open(path)).safeMoves()[0].split(":")[1];
  await cell(guest, safe).click();
  await guest.locator(`#c${safe}:not([data-state=hidden])`).waitFor();

  for (const client of clients) await (await client.open(path)).finish(1000);
  await guest.getByRole("link", { name: "Refresh the board" }).click();
  await guest.getByText("Results of round 1 of 3").waitFor();
  expect(await guest.locator(".podium bdi").allTextContents()).toEqual(["P0", "P1"]);
});

test("a class of forty does not hide Start on its host's phone", async () => {
  const { path, clients } = await roomOf(server, 40);
  const phone = await visit(server.url + path, SMALL_PHONE, clients[0]);
  expect(await isInView(phone, "[value=start]")).toBe(true);
});

test("a freeze ends on time, or as soon as the network is back", async () => {
  withLimits(LIMITS, { freezeMs: 5000 });
  server.setTime("2026-03-04T10:00:00Z");
  const { path, clients } = await roomOf(server, 1, { level: "expert" });
  await clients[0].post(path, { round: "start" });
  server.advance(LIMITS.countdownMs);
  const page = await visit(server.url + path, {}, clients[0]);
  // The first request hangs, the next two fail, and the fourth gets through.
  let asked = 0;
  await page.route("**/changes*", (route) => ++asked > 1 && (asked > 3 ? route.continue() : route.abort()));
  await cell(page, server.minesOf(await gameOf(page))[0]).click();
  await page.locator(".halt").waitFor();
  server.advance(LIMITS.freezeMs);
  await page.locator("#offline:not([hidden])").waitFor();
  await page.locator("#halt[hidden]").waitFor({ state: "attached", timeout: LIMITS.freezeMs - 2000 });
  await page.locator("#offline").waitFor({ state: "hidden" });
  expect(asked).toBe(4);
});

test("a page whose stream has died unnoticed is at its board before the countdown ends", async () => {
  const { path, clients } = await roomOf(server, 2, { level: "expert" });
  const link = await startProxy(server.url);
  onTestFinished(link.close);
  const page = await visit(link.url + path, {}, clients[1]);
  await page.evaluate("new Promise((heard) => addEventListener('htmx:sse:before:message', heard))");
  const release = link.stall();
  const streams = link.streams;
  await clients[0].post(path, { round: "start" });
  await vi.waitFor(() => expect(link.streams).toBeGreaterThan(streams), { timeout: LIMITS.countdownMs });
  // One more try comes to nothing, as in an outage, and the page still does not take to polling.
  await vi.waitFor(() => expect(link.streams).toBeGreaterThan(streams + 1), { timeout: 20_000 });
  release();
  await page.locator("#game").waitFor();
  expect(await page.evaluate("sessionStorage.pollsUntil")).toBeUndefined();
});
