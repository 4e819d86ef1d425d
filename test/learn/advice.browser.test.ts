import { expect, test } from "vitest";
import { pacedWin } from "../screenshots/scenes.ts";
import { expectAccessible } from "../support/accessibility.ts";
import { boardPath } from "../support/boards.ts";
import { cell, PHONE, untilStatus } from "../support/browser.ts";
import { Client } from "../support/client.ts";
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
  await page.locator("#advice p").waitFor({ state: "detached" });
  expect(await page.locator("[data-note]").count()).toBe(0);
});

test("a loss gives its verdict, and the review draws the chances", async () => {
  const page = await visit(server.url + boardPath("*. .. .."));
  await cell(page, 4).click();
  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator("#advice").getByText("No cell is sure to be safe").waitFor();
  await expectAccessible(page);
  await cell(page, 0).click();
  await untilStatus(page, "lost");
  await page.getByText("Bad luck: no cell was sure to be safe").waitFor();
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByText("Move 2 of 2").waitFor();
  expect(await cell(page, 1).textContent()).toBe("50");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Previous move" }).click();
  await page.getByText("Move 1 of 2").waitFor();
});

test("a verdict whose request fails is asked for again, and marks the board", async () => {
  const page = await visit(`${server.url}/?board=0505000501020302000302030403`, PHONE);
  await page.route("**/verdict", (route) => route.abort(), { times: 1 });
  await cell(page, 0).click();
  await page.locator("#c6[data-state='1']").waitFor();
  await cell(page, 12).click({ button: "right" });
  await cell(page, 6).click();
  await page.locator("#c12[data-note=wrong]").waitFor();
  await page.getByText("Details").click();
  await page.locator("#explanation").getByText("was safe instead").waitFor();
  await expectAccessible(page);
});

test("on a phone the review keeps its move in sight, and a step keeps the scroll, the focus and the list", async () => {
  const rows = [...Array(38).fill("........."), "*.*.*.*.*", "........."];
  const page = await visit(server.url + boardPath(rows), PHONE);
  for (const number of [0, 343, 342]) await cell(page, number).click();
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByText("Move 3 of 3").waitFor();
  const isInSight = (number) =>
    page.waitForFunction((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }, number);
  await isInSight(await cell(page, 342).elementHandle());
  await page.locator("details", { hasText: "Every move" }).evaluate((list) => list.toggleAttribute("open"));
  await page.locator("#previousMove").focus();
  const scroll = () => page.evaluate(() => [scrollY, document.querySelector(".minefield").scrollTop]);
  // The font may come after the page has scrolled to its move, and shift it by a few pixels.
  await page.evaluate("document.fonts.ready");
  await cell(page, 342).evaluate((move) => move.scrollIntoView({ block: "nearest" }));
  const before = await scroll();
  await page.keyboard.press("Enter");
  await page.getByText("Move 2 of 3").waitFor();
  expect(await scroll()).toEqual(before);
  await page.keyboard.press("Enter");
  await page.waitForURL(/move=1$/);
  await isInSight(await cell(page, 0).elementHandle());
  expect(await page.locator(":focus").getAttribute("id")).toBe("previousMove");
  expect(await page.locator("details[open] #allMoves").count()).toBe(1);
  await expectAccessible(page);
});

test("Show me brings a hinted cell back into sight, and points at it", async () => {
  const page = await visit(`${server.url}/?level=expert&mode=no-guess`, {
    ...PHONE,
    viewport: { width: 360, height: 560 },
  });
  await cell(page, 0).click();
  await page.locator("#hint-ask").click();
  await page.getByRole("button", { name: "Show a hint" }).click();
  await page.locator("#advice p").waitFor();
  await page.locator(".minefield").evaluate((field) => field.scrollTo(0, field.scrollHeight));
  await page.getByRole("link", { name: "Show me" }).click();
  const [field, shown] = await Promise.all(
    [".minefield", ".pointed:focus"].map((each) => page.locator(each).boundingBox()),
  );
  expect([shown.y >= field.y, shown.y + shown.height <= field.y + field.height]).toEqual([true, true]);
});

test.each(["tiles", "classic", "contrast"])(
  "a win's review steps from its time to its moves, in the %s skin",
  async (skin) => {
    server.setTime("2026-03-04T10:00:00Z");
    const client = new Client(server);
    await client.post("/settings", { skin });
    const { path } = await pacedWin(client, "/?level=intermediate");
    const page = await visit(`${server.url}${path}/review`, {}, client);
    await page.locator("#grid [data-heat='4']").first().waitFor();
    await expectAccessible(page);
    await page.locator("#nextMove").click();
    await page.getByText(/^Move 1 of/).waitFor();
    expect(await page.locator("[data-heat]").count()).toBe(0);
    await page.locator("#waits tbody a").first().click();
    await page.getByRole("heading", { name: /^A wait of/ }).waitFor();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Where the time went" }).click();
    await page.locator("#grid [data-heat='4']").first().waitFor();
  },
);
