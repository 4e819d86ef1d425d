import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { cell, gameIdOf } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();
const NO_SCRIPT = { javaScriptEnabled: false };

async function press(page, role, name) {
  await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name, exact: true }).first().click()]);
}

test("Help and Settings lead back to a game, through each other and a change of language", async () => {
  const page = await visit(`${server.url}/?level=expert`);
  await cell(page, 0).click();
  const game = `${server.url}/games/${await gameIdOf(page)}`;
  await press(page, "link", "How to play");
  await press(page, "link", "Settings");
  await expectAccessible(page);
  await press(page, "link", "How to play");
  await page.locator(".language-key").click();
  await press(page, "button", "简体中文");
  await press(page, "link", "回到对局");
  expect(page.url()).toBe(game);
});

test("Settings leads back to a board not yet begun, after a change of language", async () => {
  const board = `${server.url}/?width=12&height=7&mines=9`;
  const page = await visit(board, NO_SCRIPT);
  await press(page, "link", "Settings");
  await press(page, "button", "Dark");
  await press(page, "button", "简体中文");
  await press(page, "button", "特大");
  await press(page, "link", "回到对局");
  expect(page.url()).toBe(board);
  expect(await page.locator("html[lang=zh-Hans][data-theme=dark][data-zoom=huge]").count()).toBe(1);
});

test("from a page that answered a POST, the menu and the language switch lead to pages that exist", async () => {
  const client = new Client(server);
  await client.begin();
  const page = await visit(`${server.url}/me`, NO_SCRIPT, client);
  for (let tries = 0; tries < 2; tries++) {
    await page.getByLabel("Your name").fill("x".repeat(30));
    await press(page, "button", "Save");
  }
  expect(await page.getByRole("link", { name: "Go back" }).getAttribute("href")).toBe("/me");
  await press(page, "link", "Settings");
  expect(page.url()).toBe(`${server.url}/settings?back=%2Fme`);
  await press(page, "link", "You");
  await press(page, "button", "Make a secret link");
  await page.locator(".language-key").click();
  await press(page, "button", "简体中文");
  expect(page.url()).toBe(`${server.url}/me`);
});

test("from a page with no board, the way back is to the unfinished game, and it never leaves the site", async () => {
  const client = new Client(server);
  const wayBack = async (path) => (await client.get(path)).attribute("main a.primary", "href");
  expect([await wayBack("/help"), await wayBack("/settings?back=//example.org")]).toEqual(["/", "/"]);
  const tab = await client.begin();
  expect([await wayBack("/help"), await wayBack("/settings?back=/scores")]).toEqual([tab.path, tab.path]);
});
