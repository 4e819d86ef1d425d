import { expect, test } from "vitest";
import { boardPath, pictureOf } from "../support/boards.ts";
import { cell, centreOf, clearBoard, gameIdOf, states, untilState, untilStatus } from "../support/browser.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();
const BOARD = boardPath("*... .... ..*.");

const faceOf = (page) => page.locator("#face").evaluate((face) => getComputedStyle(face).backgroundImage);

/** What the clock's strips show, read from where the animation has put them. */
const clockOf = (page) =>
  page
    .locator("#clock i")
    .evaluateAll((digits) =>
      digits
        .map((digit) =>
          Math.round(-Number.parseFloat(getComputedStyle(digit, "::before").translate.split(" ")[1] ?? 0) / 36),
        )
        .join(""),
    );

test("a player loses, the face has four states, and it starts a new game", async () => {
  const page = await visit(server.url + BOARD);
  const faces = [await faceOf(page)];
  const { x, y } = await centreOf(page, 1);
  await page.mouse.move(x, y);
  await page.mouse.down();
  faces.push(await faceOf(page));
  await page.mouse.up();
  await cell(page, 4).click({ button: "right" });
  await cell(page, 0).click();
  await untilStatus(page, "lost");
  faces.push(await faceOf(page));
  expect(pictureOf(await states(page), 4)).toBe("X1## W### ##*#");

  await page.locator("#face").click();
  await untilStatus(page, "ready");
  await clearBoard(page, [0, 10]);
  await untilStatus(page, "won");
  expect(new Set([...faces, await faceOf(page)]).size).toBe(4);
});

test("a whole game is won with JavaScript off", async () => {
  const page = await visit(server.url + BOARD, { javaScriptEnabled: false });
  await cell(page, 4).click();
  await page.getByRole("radio", { name: "Flag" }).check();
  await cell(page, 0).click();
  await untilState(page, 0, "flag");
  expect(await page.getByRole("radio", { name: "Flag" }).isChecked()).toBe(true);
  await page.getByRole("radio", { name: "Open" }).check();
  for (const [number, opens, state] of [
    [4, 8, "0"],
    [3, 3, "0"],
    [11, 11, "1"],
  ]) {
    await cell(page, number).click();
    await untilState(page, opens, state);
  }
  await untilStatus(page, "won");
});

test("a reload and the back button show the game as it was, and the clock runs, then stops at 999", async () => {
  server.setTime("2026-03-01T10:00:00Z");
  const page = await visit(server.url + BOARD);
  await cell(page, 1).click();
  await gameIdOf(page);
  await expect.poll(() => clockOf(page), { timeout: 10_000 }).toMatch(/^00[1-9]$/);
  await cell(page, 0).click({ button: "right" });
  await page.getByRole("img", { name: "1 mine left" }).waitFor();

  await page.goto(`${server.url}/?level=expert`);
  await untilStatus(page, "ready");
  expect([await page.locator("#counter").textContent(), await clockOf(page)]).toEqual(["099", "000"]);
  server.advance(420_000);
  await page.goBack();
  await untilState(page, 0, "flag");
  expect(await clockOf(page)).toMatch(/^42\d$/);
  server.advance(2_000_000);
  await page.reload();
  expect(await clockOf(page)).toBe("999");
});
