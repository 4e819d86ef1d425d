import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { cell, gameIdOf, PHONE, untilStatus } from "../support/browser.ts";
import { Client } from "../support/client.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

test("a table keeps up through failed requests, and leaves the focus and typed text alone", {
  timeout: 90_000,
}, async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const sent = await new Client(server).win(30_000);
  await sent.client.post(`${sent.path}/challenge`);
  const [link] = /\/challenges\/\w+/.exec((await sent.client.get(sent.path)).html);
  const page = await visit(server.url + link, PHONE);
  await cell(page, 0).tap();
  await untilStatus(page, "playing");
  await cell(page, server.minesOf(await gameIdOf(page))[0]).tap();
  const untilRows = (count) =>
    page
      .locator("#challenge-table tbody tr")
      .nth(count - 1)
      .waitFor({ timeout: 30_000 });
  const focused = () => page.evaluate("document.activeElement.id");

  await page.locator("#name").fill("An");
  await new Client(server).win(20_000, link);
  await untilRows(3);
  expect(await focused()).toBe("name");

  const failures = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 503, body: '<p id="notice" hx-swap-oob="innerHTML">Busy</p>' }),
  ];
  await page.route("**/table?*", (route) => (failures.shift() ?? (() => route.continue()))(route));
  await page.locator(`#replay-${sent.id}`).focus();
  await new Client(server).win(10_000, link);
  await untilRows(4);
  expect([failures.length, await focused()]).toEqual([0, `replay-${sent.id}`]);
  expect([await page.locator("#name").inputValue(), await page.locator("#notice").textContent()]).toEqual(["An", ""]);
  await expectAccessible(page);

  await page.locator("#name").press("Enter");
  await page.locator("tr[aria-current] bdi", { hasText: /^An$/ }).waitFor();
});
