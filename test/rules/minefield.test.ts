import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { minesLeft } from "../../src/rules/cell.ts";
import { difficultyOf, figuresOf } from "../../src/rules/figures.ts";
import { hasMine, mineCells, randomLayout } from "../../src/rules/layout.ts";
import { applyMove, newMinefield, replay } from "../../src/rules/minefield.ts";
import { layoutFrom, pictureOf, seededRandom } from "../support/boards.ts";
import { NaiveGame } from "../support/naive-game.ts";

const movesFrom = (text) =>
  text.split(" ").map((word) => ({ action: word.split(":")[0], cell: Number(word.split(":")[1]) }));

describe("known answers", () => {
  test.each([
    ["a number opens alone", "*.. ... ..*", "open:4", "### #2# ###", "playing"],
    ["eight mines count as 8", "*** *.* ***", "open:4", "FFF F8F FFF", "won"],
    ["a zero floods diagonally", "*... .... ...*", "open:3", "#100 #111 ####", "playing"],
    ["the flood stops at a flag", "....*.", "flag:1 open:0", "0F####", "playing"],
    ["the flood opens a question mark", "....*.", "question:1 open:0", "0001##", "playing"],
    ["a flagged cell does not open", "*..", "flag:0 open:0", "F##", "ready"],
    ["a question mark opens", "*..*", "question:1 open:1", "#1##", "playing"],
    ["an open cell takes no mark", "*..*", "open:1 flag:1", "#1##", "playing"],
    ["a mark set twice stays", "*..", "flag:0 flag:0", "F##", "ready"],
    ["a chord opens the other neighbours", "*.. ... ... ..*", "open:4 flag:0 chord:4", "F10 110 011 01F", "won"],
    ["a chord with too few flags does nothing", "*.. ... ...", "open:4 chord:4", "### #1# ###", "playing"],
    ["a chord with too many does nothing", "*.. ... ...", "open:4 flag:0 flag:1 chord:4", "FF# #1# ###", "playing"],
    ["a question mark is no flag", "*.. ... ...", "open:4 question:0 chord:4", "?## #1# ###", "playing"],
    ["a chord on a covered cell does nothing", "*..", "chord:2", "###", "ready"],
    ["a chord on a wrong flag loses", "*..*", "open:1 flag:2 chord:1", "X1W*", "lost"],
    ["a loss keeps the right flags", "*.*.*", "flag:0 question:2 open:4", "F#*#X", "lost"],
    ["flags alone never win", "*..*", "open:1 flag:0 flag:3", "F1#F", "playing"],
    ["a win flags the mines left", "*..*", "question:0 open:1 open:2", "F11F", "won"],
    ["a lost game takes no moves", "*..*", "open:0 open:1 flag:2", "X##*", "lost"],
    ["a won game takes no moves", "*.", "open:1 unmark:0 open:0", "F1", "won"],
    ["a paused game takes no moves", "*..*", "open:1 pause:0 open:2", "#1##", "paused"],
    ["rows do not wrap", "..* ... ...", "open:3", "01F 011 000", "won"],
  ])("%s", (_, board, moves, picture, status) => {
    const layout = layoutFrom(board);
    const minefield = replay(layout, layout, movesFrom(moves));
    expect([pictureOf(minefield.cells, layout.width), minefield.status]).toEqual([picture, status]);
  });

  test.each([
    ["*.", 1, 0],
    ["..*..", 2, 2],
    ["*.*.*", 2, 0],
    ["... .*. ...", 8, 0],
    ["*... .... ...*", 2, 2],
    ["..*. .... ....", 2, 1],
  ])("%s has a 3BV of %i and %i openings", (board, bbbv, openings) => {
    expect(difficultyOf(layoutFrom(board))).toMatchObject({ bbbv, openings });
  });

  test("the counter may go negative", () => {
    const layout = layoutFrom("*...");
    expect(minesLeft(1, replay(layout, layout, movesFrom("flag:1 flag:2 flag:3")).cells)).toBe(-2);
  });

  test.each([
    ["open:1 open:1 flag:1 open:2", { clicks: 4, noFlag: true }],
    ["open:1 flag:0 unmark:0 open:2", { clicks: 4, noFlag: false }],
  ])("%s counts wasted clicks, and only real flags", (text, expected) => {
    const layout = layoutFrom("*..*");
    const moves = movesFrom(text);
    expect(figuresOf(layout, replay(layout, layout, moves).cells, moves, 1)).toMatchObject(expected);
  });
});

describe("against a naive model", () => {
  const boards = fc
    .tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 1, max: 6 }), fc.nat(), fc.nat())
    .map(([width, height, mines, seed]) => {
      const size = { width, height, mines: 1 + (mines % Math.ceil((width * height) / 4)) };
      return randomLayout(size, 0, seededRandom(seed));
    });
  const actions = fc.constantFrom("open", "chord", "chord", "flag", "flag", "question", "unmark");

  test("any moves give the same cells and status, and report exactly what changed", () => {
    const property = fc.property(boards, fc.array(fc.tuple(actions, fc.nat()), { size: "medium" }), (layout, moves) => {
      const minefield = newMinefield(layout, layout);
      const model = new NaiveGame(layout);
      for (const [action, pick] of moves) {
        const cell = pick % minefield.cells.length;
        const before = minefield.cells.slice();
        const changed = applyMove(minefield, { action, cell });
        model.play(action, cell);
        expect([pictureOf(minefield.cells, layout.width), minefield.status]).toEqual([model.picture(), model.status()]);
        expect(changed.toSorted((a, b) => a - b)).toEqual(
          [...before.keys()].filter((at) => before[at] !== minefield.cells[at]),
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test("3BV is the number of clicks that a perfect player makes", () => {
    const property = fc.property(boards, (layout) => {
      expect(difficultyOf(layout).bbbv).toBe(new NaiveGame(layout).clearInFewestClicks());
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });
});

test("random layouts spare the first cell, and favour no other", () => {
  const random = seededRandom(3);
  const seen = new Map();
  for (let round = 0; round < 10_000; round++) {
    const layout = randomLayout({ width: 3, height: 2, mines: 2 }, 4, random);
    expect(hasMine(layout, 4)).toBe(false);
    const key = mineCells(layout).join();
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  expect(seen.size).toBe(10);
  for (const count of seen.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
