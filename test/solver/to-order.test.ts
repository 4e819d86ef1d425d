import { expect, test } from "vitest";
import { FLAG } from "../../src/rules/cell.ts";
import { dailyAim } from "../../src/rules/daily.ts";
import { allCells } from "../../src/rules/layout.ts";
import { applyMove, replay } from "../../src/rules/minefield.ts";
import { LEVELS, sizeOf } from "../../src/rules/size.ts";
import { aimOf } from "../../src/rules/stops.ts";
import { hintFor, hintsFor } from "../../src/solver/hint.ts";
import { streakPuzzle } from "../../src/solver/streak-puzzles.ts";
import { generateToOrder } from "../../src/solver/to-order.ts";
import { seededRandom } from "../support/boards.ts";
import { expectProved, isProved } from "../support/brute-force.ts";
import { countStops, settledBy } from "../support/stops.ts";

const START = 40;
const boardOf = (size, aim, seed) => generateToOrder({ size, start: START, aim }, seededRandom(seed));

test.each([
  ["beginner", 2, 1, 12],
  ["pocket", 4, 2, 3],
  ["intermediate", 5, 2, 2],
])("a hard %s board has %i pattern and %i deep stops, each with a short proof", (level, patterns, deep, boards) => {
  for (let seed = 1; seed <= boards; seed++) {
    const layout = boardOf(LEVELS[level], aimOf(LEVELS[level], "hard"), seed);
    const counts = countStops(layout, START, (position, mines) => {
      const flagged = {
        ...position,
        cells: position.cells.map((state, cell) => (mines.includes(cell) ? FLAG : state)),
      };
      const hint = hintFor(flagged);
      expect(hint.numbers.length).toBeLessThanOrEqual(5);
      expectProved(flagged, hint);
    });
    expect(counts.patterns, `seed ${seed}`).toBeGreaterThanOrEqual(patterns);
    expect(counts.deep, `seed ${seed}`).toBeGreaterThanOrEqual(deep);
  }
});

test.each([
  ["2026-03-02", 1, 2],
  ["2026-03-06", 3, Infinity],
])("the daily of %s has from %i to %i pattern stops, and no deep one", (day, least, most) => {
  for (let seed = 1; seed <= 4; seed++) {
    const { patterns, deep } = countStops(boardOf(LEVELS.intermediate, dailyAim(day), seed), START);
    expect([patterns >= least, patterns <= most, deep], `seed ${seed}`).toEqual([true, true, 0]);
  }
});

test.each(["any", "withoutFlags"])("hints alone (%s) win hard boards, and every reason is true", (kind) => {
  for (let seed = 1; seed <= 6; seed++) {
    const layout = boardOf(LEVELS.beginner, aimOf(LEVELS.beginner, "hard"), seed);
    const minefield = replay(layout, layout, [{ action: "open", cell: START }]);
    const position = { ...sizeOf(layout), cells: minefield.cells };
    while (minefield.status === "playing") {
      const hint = hintsFor(position)[kind];
      expect(kind === "any" ? ["safe", "mine"] : ["safe"]).toContain(hint.kind);
      // A reason may lean on proved mines that have no flag.
      const cells = position.cells.map((state, cell) => (hint.provedFlags.includes(cell) ? FLAG : state));
      expectProved({ ...position, cells }, hint);
      applyMove(minefield, { action: hint.kind === "mine" ? "flag" : "open", cell: hint.cell });
    }
    expect(minefield.status).toBe("won");
  }
});

test.each([
  [0, 1],
  [1, 2],
  [4, 3],
  [7, 4],
  [30, 4],
])("after %i solved, a streak's puzzle takes %i numbers, and nothing on it takes fewer", (solved, numbers) => {
  for (let seed = 1; seed <= 4; seed++) {
    const puzzle = streakPuzzle(solved, seededRandom(seed));
    const mines = allCells(puzzle).filter((cell) => puzzle.cells[cell] === FLAG);
    for (let fewer = 1; fewer < numbers; fewer++) expect(settledBy(fewer, puzzle, mines), `seed ${seed}`).toEqual([]);
    expect(settledBy(numbers, puzzle, mines).some((cell) => isProved(puzzle, cell, false))).toBe(true);
  }
});
