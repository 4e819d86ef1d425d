// What a reader's own device does differently.

import { expect, onTestFinished, test } from "vitest";
import { contrastOf } from "../../src/rules/branding.ts";
import { boardPath } from "../support/boards.ts";
import { cell, launchChromium, openShare, PHONE } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer();
const visit = useBrowser();

const setHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);

/** Safari 15.4 to 16 know neither the attribute nor its selector. */
async function takePopoversAway(page) {
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    if (!/^text\/(html|css)|javascript/.test(response.headers()["content-type"] ?? ""))
      return route.fulfill({ response });
    const body = (await response.text()).replace(/(?<=[ [:])popover(?=[=\]-])/g, "no-popover");
    return route.fulfill({ response, body });
  });
}

test("with no popovers, the Share sheet stays open while its link is made", async () => {
  const tab = await new Client(server).win(20_000);
  const page = await visit(`${server.url}/help`, PHONE, tab.client);
  await takePopoversAway(page);
  await page.goto(server.url + tab.path);
  await openShare(page);
  await page.getByRole("button", { name: "Get link" }).tap();
  await page.locator("#challenge-link").waitFor();
  expect(await page.locator("#share-sheet[data-open]:not([popover])").isVisible()).toBe(true);
  await page.locator("#share-sheet").getByRole("button", { name: "Close" }).tap();
  await page.locator("#share-sheet").waitFor({ state: "hidden" });
});

test.each(["", "/screen"])("a lobby keeps the screen awake, and again after it was hidden: %j", async (view) => {
  const { path, clients } = await roomOf(server, 1);
  const page = await visit(`${server.url}/help`, {}, clients[0]);
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async (type) => locks.push(type);
  });
  await page.goto(server.url + path + view);
  for (const isHidden of [true, false]) await setHidden(page, isHidden);
  expect(await page.evaluate("locks")).toEqual(["screen", "screen"]);
});

test("music stops in a hidden page, and goes on when it is shown", async () => {
  const client = new Client(server);
  await client.post("/settings", { music: "on" });
  const page = await visit(server.url, {}, client);
  const isPaused = () => page.locator("#music").evaluate(({ paused }) => paused);
  await cell(page, 0).click();
  await expect.poll(isPaused).toBe(false);
  await setHidden(page, true);
  expect(await isPaused()).toBe(true);
  await setHidden(page, false);
  await expect.poll(isPaused).toBe(false);
});

test("no link to a file takes its page's place", async () => {
  const tab = await new Client(server).win(20_000);
  const pages = await Promise.all([tab.path, "/me"].map((path) => tab.client.get(path)));
  const links = pages
    .flatMap(({ root }) => root.querySelectorAll("a"))
    .filter(({ attributes }) => /\.(csv|mbf|rawvf)/.test(attributes.href));
  expect(links.map((link) => [link.hasAttribute("download"), link.getAttribute("target")])).toEqual(
    Array(3).fill([true, "_blank"]),
  );
});

test.each(["tiles", "classic", "contrast"])("in the dark, the black signs of %s are on light tiles", async (skin) => {
  const client = new Client(server);
  await client.post("/settings", { skin, theme: "dark" });
  const page = await visit(server.url + boardPath("*... .... ..*."), { reducedMotion: "reduce" }, client);
  for (const state of [{ state: "question" }, { state: "mine", note: "counted" }, { state: "hidden", note: "mine" }]) {
    const fill = await cell(page, 0).evaluate((each, data) => {
      Object.assign(each.dataset, data);
      return getComputedStyle(each).backgroundColor;
    }, state);
    const hex = fill.match(/\d+/g).map((part) => Number(part).toString(16).padStart(2, "0"));
    expect(contrastOf(`#${hex.join("")}`, "#000000"), JSON.stringify(state)).toBeGreaterThan(4.5);
  }
});

test("with a minimum font of 24 pixels, a chance fits its cell", async () => {
  const browser = await launchChromium(["--blink-settings=minimumFontSize=24"]);
  onTestFinished(() => browser.close());
  const tab = await new Client(server).begin("/?level=expert&mode=no-guess");
  await tab.lose();
  const page = await browser.newPage(PHONE);
  await page.goto(`${server.url}${tab.path}/review`);
  const [text, box] = await page
    .locator("[data-risk=sure]")
    .first()
    .evaluate((each) => {
      const range = new Range();
      range.selectNodeContents(each.firstChild);
      return [range, each].map((part) => part.getBoundingClientRect().width);
    });
  expect([text > 10, text < box]).toEqual([true, true]);
});

test("at twice the size of text, the menu's labels keep apart", async () => {
  const page = await visit(`${server.url}/scores`, PHONE);
  const links = await page.locator(".masthead .sections a").evaluateAll((all) => {
    document.documentElement.style.fontSize = "200%";
    return all.map((link) => {
      const range = new Range();
      range.selectNode(link.lastChild);
      return range.getBoundingClientRect().toJSON();
    });
  });
  for (const [index, { left }] of links.slice(1).entries()) expect(left - links[index].right).toBeGreaterThanOrEqual(6);
});

test("in forced colours a race's bars keep their own, and no browser darkens the light theme", async () => {
  const { path, clients } = await roomOf(server, 2);
  await clients[0].post(path, { round: "start" });
  const page = await visit(server.url + path, { forcedColors: "active" }, clients[0]);
  expect(
    await page
      .locator("progress")
      .first()
      .evaluate((bar) => getComputedStyle(bar).forcedColorAdjust),
  ).toBe("none");
  const plain = await visit(`${server.url}/rooms`);
  expect(await plain.evaluate("getComputedStyle(document.documentElement).colorScheme")).toBe("light only");
});
