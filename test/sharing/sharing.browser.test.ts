import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { boardPath } from "../support/boards.ts";
import {
  cell,
  clearBoard,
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

const server = useServer();
const visit = useBrowser();

// Every safe cell touches a mine, so each click opens exactly one.
const BOARD = boardPath([".".repeat(12), "*".repeat(12)]);
const MINES = Array.from({ length: 12 }, (_, index) => 12 + index);

test("a watcher sees moves as they are made, across a restart, and cannot make one", async () => {
  const player = await visit(server.url + BOARD);
  await cell(player, 0).click();
  const watcher = await visit(await player.locator("#watch-link").inputValue(), PHONE);
  await cell(watcher, 5).tap();
  await cell(player, 12).click({ button: "right" });
  await untilState(watcher, 12, "flag");
  await expectAccessible(watcher);

  await server.restart();
  await cell(player, 2).click();
  await untilState(watcher, 2, "3");
  expect((await states(watcher))[5]).toBe("hidden");
  await cell(player, 20).click();
  await untilStatus(watcher, "lost");
  expect(await states(watcher)).toEqual(await states(player));
  await watcher.getByText("Bad luck: no cell was sure to be safe").waitFor();
  expect(await watcher.locator("#stream[hx-sse\\:connect]").count()).toBe(0);
});

test("links go to the share sheet where there is one, and say when they show the mines", async () => {
  const page = await visit(server.url + BOARD, PHONE);
  const send = page.locator("#watch-link-send");
  await page.addInitScript("delete Navigator.prototype.share");
  await page.reload();
  await cell(page, 0).tap();
  await openShare(page);
  await page.locator("#watch-link-copy").waitFor();
  expect(await send.isVisible()).toBe(false);

  // A headless browser has no share sheet. This one is closed without a choice.
  await page.addInitScript("navigator.share = async (data) => { window.sent = data; throw new Error('closed'); }");
  await page.reload();
  await cell(page, 15).tap();
  await untilStatus(page, "lost");
  await openShare(page);
  await send.tap();
  expect(await page.evaluate("window.sent")).toEqual({ url: page.url() });
  expect(await page.locator("#watch-link-hint").textContent()).toContain("mines and all");

  await page.getByRole("button", { name: "Get link" }).tap();
  await page.locator("#challenge-link-send").tap();
  expect((await page.evaluate("window.sent")).url).toContain("/challenges/");
  await expectAccessible(page);
});

test("a stream opens even when its extension is the last thing to load", async () => {
  const tab = await new Client(server).begin();
  const watcher = await visit(`${server.url}/help`);
  await watcher.route("**/hx-sse.js*", (route) => setTimeout(() => route.continue(), 500));
  await watcher.goto(server.url + tab.path);
  await expect.poll(() => server.hub.size, { timeout: 10_000 }).toBe(1);
});

test("a friend takes up a challenge, and finds themselves beside the sender", async () => {
  const sender = await visit(server.url + BOARD);
  for (const number of [4, 15]) await cell(sender, number).click();
  await untilStatus(sender, "lost");
  await openShare(sender);
  await sender.getByRole("button", { name: "Get link" }).press("Enter");
  const friend = await visit(await sender.locator("#challenge-link").inputValue(), { locale: "zh-CN" });
  expect(await sender.locator(":focus").textContent()).toBe("Copy");
  await expectAccessible(sender);
  await expectAccessible(friend);

  await cell(friend, 0).click();
  await untilState(friend, 4, "3");
  server.advance(30_000);
  await clearBoard(friend, MINES);
  await friend.locator("tr[aria-current]").waitFor();
  expect(await friend.locator("tbody tr").allTextContents()).toEqual([
    expect.stringMatching(/^1.*你.*秒$/),
    expect.stringMatching(/^2.*发起人/),
  ]);
  await expectAccessible(friend);
});

test("three clear one board with simultaneous clicks and a restart, then go on together", {
  timeout: 120_000,
}, async () => {
  const host = await visit(server.url + BOARD);
  await cell(host, 0).click();
  await openShare(host);
  await host.getByRole("button", { name: "Invite" }).click();
  const link = await host.getByLabel("Invitation link", { exact: true }).inputValue();
  const pages = [host];
  for (const name of ["小红", "Bo"]) {
    const guest = await visit(link);
    if (name === "Bo") await expectAccessible(guest);
    await guest.getByLabel("Your name").fill(name);
    await guest.getByRole("button", { name: "Join" }).click();
    await host.getByRole("listitem").getByText(name).waitFor();
    pages.push(guest);
  }
  const together = (act) => Promise.all(pages.map(act));
  await together((page) => page.locator("li", { hasText: "here" }).nth(2).waitFor());

  await together((page, index) => cell(page, 1 + index).click());
  await together((page, index) => cell(page, 12 + index).click({ button: "right" }));
  await together((page) => untilVersion(page, 7));
  await server.stop();
  await together((page, index) => cell(page, 4 + index).click());
  await server.start();
  await together((page) => untilVersion(page, 10));
  await cell(pages[2], 7).click();
  await together((page) => page.locator("li", { hasText: /Bo.*last move/ }).waitFor());
  expect(new Set((await together(states)).map(String)).size).toBe(1);
  await expectAccessible(pages[1]);
  await pages[2].getByRole("button", { name: "Hint" }).click();
  await together((page) => page.locator("#advice p").waitFor());

  await clearBoard(pages[1], MINES);
  await together((page) => page.locator("li", { hasText: /小红.*opened 6 cells/ }).waitFor());
  const first = await gameIdOf(host);
  await pages[2].locator("#result").getByRole("button", { name: "Next board" }).click();
  await together((page) => untilStatus(page, "ready"));
  const ids = new Set(await together(gameIdOf));
  expect([ids.size, ids.has(first)]).toEqual([1, false]);
  await pages[1].close();
  await host.locator("li", { hasText: /小红.*away/ }).waitFor();
});

test("with JavaScript off, Share opens, and a challenge's link shows once it is made", async () => {
  const { client, path } = await new Client(server).win(20_000);
  const page = await visit(server.url + path, { ...PHONE, javaScriptEnabled: false }, client);
  await openShare(page);
  expect(await page.locator("#watch-link").isVisible()).toBe(true);
  await page.getByRole("button", { name: "Get link" }).tap();
  await page.locator("#challenge-link").waitFor();
});

test("a board is imported by upload with JavaScript off", async () => {
  await expectAccessible(await visit(`${server.url}/import`));
  const page = await visit(server.url, { javaScriptEnabled: false });
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: "Import" }).click();
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer: Buffer.from([3, 1, 0, 1, 2, 0]) });
  await page.getByRole("button", { name: "Play its board" }).click();
  await cell(page, 0).click();
  await untilStatus(page, "won");
});
