import { expect, test } from "vitest";
import { clockAt, playBatch } from "../../src/rules/game.ts";
import { newMinefield } from "../../src/rules/minefield.ts";
import { checkedName } from "../../src/rules/name.ts";
import { flawOfWin, speedOf } from "../../src/rules/ranking.ts";
import { layoutFrom, pictureOf } from "../support/boards.ts";

function gameOn(picture, start = null) {
  const layout = layoutFrom(picture);
  const game = { ...newMinefield(layout, layout), start, clockZero: 0, elapsedMs: 0, unranked: null };
  const play = (now, moves, isAlone = true) => {
    const sent = moves.map(([action, cell, ago = 0]) => ({ action, cell, ago }));
    const turn = playBatch(game, { moves: sent, seat: 0, now, isAlone });
    Object.assign(game, turn.game);
    return turn.logged.map(({ ms }) => ms);
  };
  return { game, play };
}

test("the clock runs from the first open to the last move", () => {
  const { game, play } = gameOn("*.*.*.");
  expect(play(500, [["flag", 0]])).toEqual([0]);
  expect(play(1000, [["open", 1]])).toEqual([0]);
  expect(clockAt(game, 1700)).toBe(700);
  expect(play(2000, [["open", 3]])).toEqual([1000]);
  expect(play(2_001_000, [["open", 5]])).toEqual([2_000_000]);
  expect(clockAt(game, 9e9)).toBe(2_000_000);
});

test("a turn leaves the game that it was given as it was", () => {
  const { game } = gameOn("*.*.");
  const before = structuredClone(game);
  const turn = playBatch(game, { moves: [{ action: "open", cell: 1, ago: 0 }], seat: 0, now: 5, isAlone: true });
  expect([game, turn.game.status]).toEqual([before, "playing"]);
});

test("the browser's spacing paces a batch, within the server's times, and never moves the end", () => {
  const { game, play } = gameOn("*.*.*.*.");
  play(0, [["open", 1]]);
  play(400, [["flag", 0]]);
  const batch = [
    ["flag", 2, 5000],
    ["open", 3, 300],
    ["open", 5, 350],
    ["open", 7, 200],
    ["flag", 4, 0],
  ];
  expect(play(1000, batch)).toEqual([400, 700, 700, 1000]);
  expect(game).toMatchObject({ status: "won", elapsedMs: 1000 });
});

test("a system clock that is set back does not run the game's backwards", () => {
  const { play } = gameOn("*.*.*.");
  play(1000, [["open", 1]]);
  play(3000, [["open", 3]]);
  expect(play(2000, [["open", 5]])).toEqual([2000]);
});

test("a pause stops the clock, and makes the game unranked", () => {
  const { game, play } = gameOn("*.*.*.");
  play(0, [["open", 1]]);
  play(1000, [["pause", 0]]);
  expect(play(5000, [["open", 3]])).toEqual([]);
  play(9000, [["resume", 0]]);
  expect([clockAt(game, 9500), game.unranked]).toEqual([1500, "paused"]);
});

test.each([
  [true, "F11#"],
  [false, "F1##"],
])("a click on a cell that has opened since chords only if no one else moved (%s)", (isAlone, picture) => {
  const { game, play } = gameOn("*..*..");
  play(
    0,
    [
      ["open", 1],
      ["flag", 0],
      ["open", 1],
    ],
    isAlone,
  );
  expect(pictureOf(game.cells, 6).slice(0, 4)).toBe(picture);
});

test("the first open goes to the starting cell, even a flagged one", () => {
  const { game, play } = gameOn("*.*.", 3);
  play(0, [
    ["flag", 3],
    ["open", 0],
  ]);
  expect(pictureOf(game.cells, 4)).toBe("###1");
});

test.each([
  ["beginner", 4, 9000, "tooEasy"],
  ["beginner", 5, 9000, null],
  ["intermediate", 29, 90_000, "tooEasy"],
  ["expert", 99, 90_000, "tooEasy"],
  ["expert", 150, 10_000, null],
  ["expert", 150, 9999, "tooFast"],
  ["beginner", 5, 0, "tooFast"],
])("a win on %s with a 3BV of %i in %i ms: %s", (level, bbbv, ms, flaw) => {
  expect(flawOfWin({ bbbv, ms }, level)).toBe(flaw);
});

test("a win in one click has no speed", () => {
  expect([speedOf(1, 0), speedOf(30, 12_000)]).toEqual([null, 2.5]);
});

test.each([
  ["  Ada   L. ", "Ada L."],
  ["扫雷王", "扫雷王"],
  ["مريم", "مريم"],
  ["Zoe\u0308", "Zoë"],
  ["👩‍👩‍👧‍👦".repeat(24), "👩‍👩‍👧‍👦".repeat(24)],
])("the name %s is kept", (typed, kept) => {
  expect(checkedName(typed)).toBe(kept);
});

test.each([
  ["", "nameEmpty"],
  ["\u200b\u3164", "nameEmpty"],
  ["x".repeat(25), "nameTooLong"],
  [`x${"\u0301".repeat(300)}`, "nameTooLong"],
  ["a\u202eb", "nameHasControls"],
  ["a\u2066b", "nameHasControls"],
  ["a\nb", "nameHasControls"],
  ["a\0b", "nameHasControls"],
])("the name %j is refused", (typed, code) => {
  expect(() => checkedName(typed)).toThrow(code);
});
