// The one test in a browser that `npm test` runs. `npm run test:chromium` has the rest.
import { expect, test } from "vitest";
import { clearBoard, states, untilStatus } from "./support/browser.ts";
import { Client } from "./support/client.ts";
import { useBrowser, useServer } from "./support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

test("a player wins, gives a name, shares the link and finds the table", async () => {
  server.setTime("2026-03-01T10:00:00Z");
  const client = new Client(server);
  const { id, path } = await client.begin();
  const page = await visit(server.url, { permissions: ["clipboard-read", "clipboard-write"] }, client);
  await page.getByRole("link", { name: "Continue your game" }).click();
  await page.waitForURL(server.url + path);
  server.advance(30_000);
  await clearBoard(page, server.minesOf(id));
  await untilStatus(page, "won");
  expect(await page.locator("#counter").textContent()).toBe("000");

  await page.getByLabel("Your name").fill("小明 🐣");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByLabel("Your name").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Share" }).click();
  await page.locator("#watch-link-copy").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await visit(link);
  expect(await states(friend)).toEqual(await states(page));
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByText("Details").click();
  await page.getByRole("link", { name: "rank 1" }).click();
  expect(await page.locator("tr[aria-current]").textContent()).toMatch(/^1小明 🐣 you30\.000 s/);
});
