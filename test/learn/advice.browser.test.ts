import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { boardPath } from "../support/boards.ts";
import { cell, untilStatus } from "../support/browser.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

test("a hint warns first, points at a cell and its proof, is spoken, and goes with the next move", async () => {
  const page = await visit(`${server.url}/?level=intermediate&mode=no-guess`);
  await cell(page, 120).click();
  await page.locator("#hint-ask").click();
  await page.keyboard.press("Escape");
  await page.getByText("A game with a hint is not ranked").waitFor({ state: "hidden" });
  await page.locator("#hint-ask").click();
  await page.getByText("A game with a hint is not ranked").waitFor();
  await page.getByRole("button", { name: "Show a hint" }).click();
  await page.getByRole("status").getByText("The cell at row").waitFor();
  expect(await page.locator("[data-note=proof]").count()).toBeGreaterThan(0);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Show me" }).click();
  expect(await page.locator(":focus").getAttribute("data-note")).toMatch(/safe|mine/);
  await page.locator("[data-note=safe], [data-note=mine]").click({ button: "right" });
  await page.locator("#advice .card").waitFor({ state: "detached" });
  expect(await page.locator("[data-note]").count()).toBe(0);
});

test("a loss gives its verdict, and the review draws the chances", async () => {
  const page = await visit(server.url + boardPath("*. .. .."));
  await cell(page, 4).click();
  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator("#advice").getByText("Nothing is certain").waitFor();
  await expectAccessible(page);
  await cell(page, 0).click();
  await untilStatus(page, "lost");
  await page.getByText("Bad luck: no cell was safe").waitFor();
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByText("Move 2 of 2").waitFor();
  expect(await cell(page, 1).textContent()).toBe("50");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Previous move" }).click();
  await page.getByText("Move 1 of 2").waitFor();
});
