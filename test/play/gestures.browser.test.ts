import { describe, expect, test } from "vitest";
import { boardPath, pictureOf } from "../support/boards.ts";
import { cell, centreOf, gameIdOf, PHONE, states, untilState, untilStatus, untilVersion } from "../support/browser.ts";
import { useBrowser, useServer } from "../support/fixtures.ts";

const server = useServer();
const visit = useBrowser();

// Cell 5 is a 1 that touches the mine in cell 0.
const BOARD = boardPath("*... ...* .... ****");
const CHORDED = "F11# 111# 234# ####";

const picture = async (page) => pictureOf(await states(page), 4);
const sunk = (page) => page.locator(".sunk").evaluateAll((cells) => cells.map(({ value }) => Number(value)));

async function moveTo(page, number) {
  const { x, y } = await centreOf(page, number);
  await page.mouse.move(x, y);
}

/** Plays steps such as "5 +left -left": go to a cell, press, release. */
async function mouse(page, steps) {
  for (const step of steps.split(" ")) {
    if (step === "off") await page.mouse.move(2, 300);
    else if (/^\d/.test(step)) await moveTo(page, Number(step));
    else await page.mouse[step[0] === "+" ? "down" : "up"]({ button: step.slice(1) });
  }
}

/** Sends one last move and waits for it, so that any stray move before it would have been counted. */
async function expectMoves(page, count) {
  await cell(page, 15).press("f");
  await page.locator("#c15[aria-label^=flag]").waitFor();
  expect(await page.locator("[name=version]").inputValue()).toBe(String(count + 1));
}

describe("the mouse", () => {
  test("a press sinks the cell under the pointer, and the release opens the cell it is then on", async () => {
    const page = await visit(server.url + BOARD);
    await mouse(page, "0 +left");
    expect([await sunk(page), server.count("games")]).toEqual([[0], 0]);
    await mouse(page, "5");
    expect(await sunk(page)).toEqual([5]);
    await mouse(page, "-left");
    await expectMoves(page, 1);
    expect(await picture(page)).toBe("#### #1## #### ###F");
  });

  test("a release off the board cancels, and so does a press that began off it", async () => {
    const page = await visit(server.url + BOARD);
    await mouse(page, "0 +left off -left +left 0 -left");
    expect(await sunk(page)).toEqual([]);
    await expectMoves(page, 0);
  });

  test("the right button marks on its press, in a cycle, and a flagged cell does not open", async () => {
    const page = await visit(server.url + BOARD);
    await mouse(page, "0 +right");
    expect((await states(page))[0]).toBe("flag");
    await mouse(page, "-right +left -left");
    await untilVersion(page, 2);
    expect((await states(page))[0]).toBe("flag");
    for (const state of ["question", "hidden"]) {
      await mouse(page, "+right -right");
      await untilState(page, 0, state);
    }
  });

  test.each([
    ["left alone", "0 +right -right 5 +left -left", 3],
    ["middle", "0 +right -right 5 +middle -middle", 3],
    ["both, left released first", "0 +right -right 5 +left +right -left 15 -right", 3],
    ["both, right released first", "0 +right -right 5 +left +right -right 15 -left", 3],
    ["flag, slide and add the left", "0 +right 5 +left -left -right", 3],
    ["and add it several times", "0 +right 14 +left -left 5 +left -left -right", 4],
  ])("a chord: %s", async (_, steps, moves) => {
    const page = await visit(server.url + BOARD);
    await mouse(page, `5 +left -left ${steps}`);
    await expectMoves(page, moves);
    expect(await picture(page)).toBe(CHORDED.replace(/#$/, "F"));
  });

  test("a chord's press sinks the neighbours, and marks nothing", async () => {
    const page = await visit(server.url + BOARD);
    await mouse(page, "4 +left +right");
    expect([await sunk(page), await picture(page)]).toEqual([[0, 1, 4, 5, 8, 9], "#### #### #### ####"]);
  });

  test("no right click on the board brings up the menu, between cells or beside them", async () => {
    const page = await visit(server.url + BOARD);
    await page.evaluate("menus = []; addEventListener('contextmenu', (event) => menus.push(event.defaultPrevented))");
    const box = await cell(page, 0).boundingBox();
    await page.mouse.click(box.x + box.width, box.y + box.height, { button: "right" });
    await page.mouse.click(box.x - 2, box.y + 5, { button: "right" });
    expect(await page.evaluate("menus")).toEqual([true, true]);
  });
});

describe("touch", () => {
  async function phone(path) {
    const page = await visit(server.url + path, PHONE);
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
    const hold = async (number) => {
      await touch("touchStart", await centreOf(page, number));
      await page.waitForTimeout(1300);
      await touch("touchEnd");
    };
    return { page, touch, hold };
  }

  test("a tap uses the tool, a long press the other exactly once, and a tap on a number chords", async () => {
    const { page, hold } = await phone(BOARD);
    await hold(0);
    await cell(page, 5).tap();
    await page.getByRole("radio", { name: "Flag" }).tap();
    await hold(6);
    await untilState(page, 6, "1");
    await cell(page, 5).tap();
    await cell(page, 7).tap();
    await expectMoves(page, 5);
    expect(await picture(page)).toBe("F11# 111F 234# ###F");
  });

  test("a scroll or a pinch is never a move", async () => {
    const { page, touch } = await phone("/?width=40&height=40&mines=300");
    const from = await centreOf(page, 130);
    await touch("touchStart", from);
    for (let step = 1; step <= 8; step++) await touch("touchMove", { x: from.x - 15 * step, y: from.y });
    await page.waitForTimeout(600);
    await touch("touchEnd");
    expect(await page.locator(".minefield").evaluate((field) => field.scrollLeft)).toBeGreaterThan(50);

    const fingers = (gap) => [-gap, gap].map((offset, id) => ({ x: 180 + offset, y: from.y, id }));
    await touch("touchStart", fingers(20)[0]);
    await touch("touchStart", ...fingers(20));
    await page.waitForTimeout(600);
    for (const gap of [30, 45, 60]) await touch("touchMove", ...fingers(gap));
    await touch("touchEnd");
    await expectMoves(page, 0);
  });

  test("a large board scrolls under a dashboard that stays in reach, and no answer moves it in play", async () => {
    const { page } = await phone("/?width=40&height=40&mines=300");
    expect((await cell(page, 0).boundingBox()).width).toBeGreaterThanOrEqual(24);
    await cell(page, 479).scrollIntoViewIfNeeded();
    const before = await cell(page, 479).boundingBox();
    await cell(page, 479).tap();
    const id = await gameIdOf(page);
    await untilStatus(page, "playing");
    expect(await cell(page, 479).boundingBox()).toEqual(before);
    await cell(page, server.minesOf(id)[0]).dispatchEvent("click");
    await untilStatus(page, "lost");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    for (const selector of ["#counter", "#face", "[data-restart]"]) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      expect(x >= 0 && y >= 0 && x + width <= 360 && y + height <= 740, selector).toBe(true);
    }
  });
});

describe("the keyboard", () => {
  const focused = (page) => page.evaluate("document.activeElement.id");

  test("plays a game from one tab stop, keeps the focus, and says what each move did", async () => {
    const page = await visit(server.url + BOARD);
    await page.locator("#face").press("Tab");
    const steps = [
      ["f", "c0", "flag. 5 mines left"],
      ["ArrowLeft ArrowUp ArrowDown End ArrowRight Home ArrowRight Enter", "c5", "1 cell opened: 1"],
      ["Space", "c5", "7 cells opened"],
      ["End Enter", "c7", "Lost: a mine went off"],
    ];
    for (const [keys, focus, said] of steps) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      await page.getByRole("status").getByText(said).waitFor();
      expect(await focused(page)).toBe(focus);
    }
    expect(await page.locator("[name=cell]:not([tabindex='-1'])").count()).toBe(1);
    await page.locator("#verdict").waitFor();
    await page.keyboard.press("ArrowLeft");
    expect(await page.locator(":focus").ariaSnapshot()).toContain('gridcell "1, solid ring, row 2, column 3"');
    await page.keyboard.press("F2");
    await untilStatus(page, "ready");
  });

  test.each([true, false])("Enter on the tool switch opens no cell (JavaScript: %s)", async (javaScriptEnabled) => {
    const page = await visit(server.url + BOARD, { javaScriptEnabled });
    await cell(page, 9).click();
    await page.getByRole("radio", { name: "Open" }).press("Enter");
    await cell(page, 5).press("Enter");
    await untilState(page, 5, "1");
    expect(await picture(page)).toBe("#### #1## #3## ####");
  });
});
