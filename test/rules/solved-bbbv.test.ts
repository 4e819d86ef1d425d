import { expect, test } from "vitest";
import { difficultyOf } from "../../src/rules/figures.ts";
import { replay } from "../../src/rules/minefield.ts";
import { layoutFrom } from "../support/boards.ts";

test("an opening is solved only when its rim is open too", () => {
  const layout = layoutFrom(["...*."]);
  const moves = [
    ["flag", 2],
    ["open", 0],
    ["unmark", 2],
    ["open", 2],
  ].map(([action, cell]) => ({ action, cell }));
  const solvedAfter = (count) => difficultyOf(layout, replay(layout, layout, moves.slice(0, count)).cells).solvedBbbv;
  expect([solvedAfter(2), solvedAfter(4)]).toEqual([0, 1]);
});
