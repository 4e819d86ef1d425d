// The game when a part of the page does not load.

import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { cell, launchChromium, states, untilState, untilStatus } from "../support/browser.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
const BOARD = boardPath("*... .... ..*.");

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** Opens the board with every request for some files failing. */
async function visitWithout(files, options) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const errors = new Set();
  page.on("pageerror", (error) => errors.add(error.message));
  let failed = 0;
  await page.route(files, (route) => {
    failed++;
    return route.abort();
  });
  await page.goto(server.url + BOARD);
  expect(failed).toBeGreaterThan(0);
  return { page, errors };
}

async function play(page, tool, number, changed, state) {
  if (tool) await page.getByRole("radio", { name: tool }).check();
  await cell(page, number).click();
  await untilState(page, changed, state);
  await page.waitForLoadState();
}

async function flagAndChord(page) {
  await play(page, null, 4, 4, "1");
  await play(page, "Flag", 0, 0, "flag");
  await play(page, "Open", 4, 8, "0");
}

async function finish(page) {
  await play(page, "Open", 3, 3, "0");
  await play(page, "Open", 11, 11, "1");
  await untilStatus(page, "won");
}

test.each([
  ["our script", /\/static\/script-/, []],
  ["the module that reads the board", /\/board\.js/, []],
  ["the module that sends moves", /\/queue\.js/, []],
  ["the module that reads gestures", /\/gestures\.js/, []],
  ["htmx", /\/static\/htmx\.js/, ["htmx did not load"]],
])("without %s, the form wins a game and the face starts another", async (_, files, expectedErrors) => {
  const { page, errors } = await visitWithout(files);
  await flagAndChord(page);
  await finish(page);
  await page.locator("#face").click();
  await untilStatus(page, "ready");
  expect(new Set(await states(page))).toEqual(new Set(["hidden"]));
  expect([...errors]).toEqual(expectedErrors);
});

const textOfBoard = async (page) =>
  (await page.locator("#grid [role=row]").allInnerTexts()).map((row) => row.replace(/\s/g, "")).join(" ");

test.each([
  ["on", true],
  ["off", false],
])("with no stylesheet and JavaScript %s, cells differ by their text", async (_, javaScriptEnabled) => {
  const { page, errors } = await visitWithout(/\/static\/style\.css/, { javaScriptEnabled });
  const board = () => expect.poll(() => textOfBoard(page), { timeout: 20_000 });
  await flagAndChord(page);
  await board().toBe("F1## 12## .1##");
  await finish(page);
  await board().toBe("F1.. 1211 .1F1");

  await page.locator("#face").click();
  await board().toBe("#### #### ####");
  await play(page, null, 4, 4, "1");
  await play(page, "Flag", 1, 1, "flag");
  await play(page, "Flag", 2, 2, "flag");
  await play(page, "Flag", 2, 2, "question");
  await board().toBe("#F?# 1### ####");
  await play(page, "Open", 0, 0, "exploded");
  await board().toBe("X!?# 1### ##*#");
  expect([...errors]).toEqual([]);
});
