import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { boardPath } from "../support/boards.ts";
import { cell, gameIdOf, openShare, PHONE, states, untilStatus } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

async function slowGame() {
  const tab = await new Client(server).open(boardPath([".".repeat(6), "*".repeat(6)]));
  for (let number = 0; number < 6; number++) {
    await tab.send(`open:${number}`);
    server.advance(number === 1 ? 20_000 : 300);
  }
  return tab;
}

test("a replay plays, pauses, steps, seeks and changes speed in place", async () => {
  const tab = await slowGame();
  const page = await visit(`${server.url}${tab.path}/replay`);
  const press = (name) => page.locator("main").getByRole("link", { name, exact: true }).click();
  const untilMove = (step) => page.getByRole("heading", { name: `Move ${step} of 6` }).waitFor();
  await press("Play");
  await untilMove(2);
  await press("Pause");
  await page.locator("main").getByRole("link", { name: "Play", exact: true }).waitFor();
  expect([await page.locator("#next-frame *").count(), await page.locator(":focus").getAttribute("id")]).toEqual([
    0,
    "play",
  ]);
  await expectAccessible(page);
  await press("Forward");
  await untilMove(3);
  await page.getByRole("slider").fill("1");
  await untilMove(1);
  expect((await states(page)).filter((state) => state !== "hidden")).toEqual(["2"]);
  await press("8×");
  await page.locator("#speed-4[aria-current]").waitFor();
  await press("Play");
  await untilStatus(page, "won");
  expect([await states(page), new URL(page.url()).pathname]).toEqual([tab.cells, `${tab.path}/replay`]);
});

test("with JavaScript off, a table's row leads to a replay that steps by links", async () => {
  const tab = await new Client(server).win(20_000);
  const page = await visit(`${server.url}/scores`, { javaScriptEnabled: false });
  await page.getByRole("link", { name: /^2\d\.\d+ s/ }).click();
  await page.getByRole("link", { name: "Forward" }).click();
  await untilStatus(page, "playing");
  await page.getByRole("link", { name: "End", exact: true }).click();
  await untilStatus(page, "won");
  expect(await states(page)).toEqual(tab.cells);
});

test("the daily board is played on a phone, and its pages are accessible", { timeout: 120_000 }, async () => {
  const page = await visit(`${server.url}/daily`, PHONE);
  await expectAccessible(page);
  await cell(page, 0).tap();
  const id = await gameIdOf(page);
  expect(await page.locator("[data-note]").count()).toBe(0);
  await cell(page, server.minesOf(id)[0]).tap();
  await untilStatus(page, "lost");
  await page.locator(`#overview [data-day="${server.stored(id).day}"][data-result=missed]`).waitFor();
  await expectAccessible(page);
  await openShare(page);
  await page.getByText("One line, no spoilers").waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Close" }).click();
  await new Client(server).win(60_000, "/daily");
  await page.getByRole("link", { name: "The day's table" }).click();
  await page.locator("tbody tr").waitFor();
  await expectAccessible(page);
  await expectAccessible(await visit(`${server.url}/games/${id}`, { locale: "zh-CN" }));
  for (const path of ["/daily/calendar", "/daily/week", "/identity"]) {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.goto(server.url + path);
      await expectAccessible(page);
    }
  }
});

test("a player carries their identity to another device, and those pages are accessible", {
  timeout: 120_000,
}, async () => {
  const client = new Client(server);
  for (const ms of [30_000, 20_000]) await client.win(ms);
  await client.post("/name", { name: "W".repeat(24) });
  const page = await visit(`${server.url}/me`, {}, client);
  for (const summary of await page.locator("summary").all()) await summary.click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Make a secret link" }).click();
  const link = await page.getByRole("textbox", { name: "Your secret link" }).inputValue();
  await expectAccessible(page);
  await expectAccessible(await visit(link));

  const phone = await visit(link, { javaScriptEnabled: false });
  await phone.getByRole("button", { name: "Yes, that is me" }).click();
  expect(await phone.getByLabel("Your name").inputValue()).toBe("W".repeat(24));
});
