import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { english } from "../../src/i18n/texts.ts";
import { FLAG, HIDDEN, isOpen } from "../../src/rules/cell.ts";

import { allCells, hasMine, mineCells, minesAround, randomLayout } from "../../src/rules/layout.ts";
import { applyMove, newMinefield } from "../../src/rules/minefield.ts";
import { analyse } from "../../src/solver/chances.ts";
import { hintFor } from "../../src/solver/hint.ts";
import { generateNoGuess } from "../../src/solver/no-guess.ts";
import { review } from "../../src/solver/review.ts";
import { chanceOf, NONE } from "../../src/solver/weights.ts";
import { chanceText } from "../../views/ui/format.ts";
import { layoutFrom, positionFrom, seededRandom } from "../support/boards.ts";
import { expectProved, layoutsThatFit } from "../support/brute-force.ts";

/** Any safe cells of a small board are open, and any of the others flagged. */
const smallGames = fc
  .tuple(fc.integer({ min: 2, max: 6 }), fc.integer({ min: 1, max: 3 }), fc.nat())
  .map(([width, height, seed]) => {
    const random = seededRandom(seed);
    const layout = randomLayout({ width, height, mines: 1 + random(Math.min(6, width * height - 1)) }, 0, random);
    const cells = Uint8Array.from(allCells(layout), (cell) => {
      if (hasMine(layout, cell)) return random(3) > 0 ? FLAG : HIDDEN;
      return random(2) ? minesAround(layout, cell) : random(12) ? HIDDEN : FLAG;
    });
    return { layout, random, position: { width, height, mines: layout.mines, cells } };
  });

/** Numbers on a lattice tie the whole board into one wide part. */
function tangledPosition() {
  const layout = randomLayout({ width: 60, height: 60, mines: 1100 }, 0, seededRandom(1));
  const isClue = (cell) => (cell % 60) % 2 === 1 && Math.floor(cell / 60) % 2 === 1 && !hasMine(layout, cell);
  return {
    ...layout,
    cells: Uint8Array.from(allCells(layout), (cell) => (isClue(cell) ? minesAround(layout, cell) : HIDDEN)),
  };
}

describe("chances", () => {
  test("agree with brute force, are exact where certain, and find what is impossible", () => {
    const outcomes = new Set();
    const property = fc.property(smallGames, fc.boolean(), ({ position, random }, spoil) => {
      if (spoil) position.cells[random(position.cells.length)] = random(4);
      const fitting = layoutsThatFit(position);
      const analysis = analyse(position);
      outcomes.add(analysis.outcome);
      expect(analysis.outcome).toBe(fitting.length > 0 ? "solved" : "impossible");
      for (const [cell, chance] of analysis.chances?.entries() ?? []) {
        const expected = fitting.filter((mines) => mines.includes(cell)).length / fitting.length;
        if (expected % 1 === 0) expect(chance).toBe(expected);
        else expect(chance).toBeCloseTo(expected, 11);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 700 });
    expect(outcomes.size).toBe(2);
  });

  test("do not overflow at 100×100, and add up to the mines", () => {
    const rows = Array(100).fill("H".repeat(100));
    rows[50] = "HH4H".repeat(25);
    const { chances } = analyse(positionFrom(rows, 5000));
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(5000, 6);
    expect(chances[5001]).toBeCloseTo(0.5, 9);
  });

  test("never round a near certainty to a certainty", () => {
    expect([chanceOf(0, 5000), chanceOf(5000, 0)].map((chance) => chance > 0 && chance < 1)).toEqual([true, true]);
    expect([chanceOf(NONE, 0), chanceOf(0, NONE)]).toEqual([0, 1]);
    expect([0, 1e-30, 0.254, 1 - 1e-12, 1].map((chance) => chanceText(english(), chance))).toEqual([
      "0%",
      "<1%",
      "25%",
      ">99%",
      "100%",
    ]);
  });

  test("past the bound, the answer is 'too complex', and a hint still uses the cheap rules", () => {
    const position = tangledPosition();
    expect(analyse(position)).toEqual({ outcome: "tooComplex" });
    const hint = hintFor(position);
    expect([hint.reason, hasMine(position, hint.cell)]).toEqual(["single", hint.kind === "mine"]);
  });
});

describe("no-guess boards", () => {
  test.each([
    [9, 9, 10, 40],
    [16, 16, 40, 15],
    [30, 16, 99, 8],
    [30, 16, 170, 8],
    [9, 9, 60, 10],
    [1, 30, 8, 10],
    [100, 100, 2000, 1],
  ])("%i×%i/%i start on a zero, and are won by certain moves alone", (width, height, mines, count) => {
    const random = seededRandom(mines);
    for (let made = 0; made < count; made++) {
      const start = random(width * height);
      const layout = generateNoGuess({ width, height, mines }, start, random);
      const field = newMinefield(layout, layout);
      for (let safe = [start]; safe.length > 0; ) {
        for (const cell of safe) applyMove(field, { action: "open", cell });
        const { chances } = analyse({ width, height, mines, cells: field.cells });
        safe = allCells(layout).filter((cell) => chances[cell] === 0 && field.cells[cell] === HIDDEN);
      }
      expect([field.status, field.cells[start], mineCells(layout).length]).toEqual(["won", 0, mines]);
    }
  });

  test("dense ones are always reached", () => {
    const random = seededRandom(5);
    for (let made = 0; made < 600; made++) {
      expect(generateNoGuess({ width: 30, height: 16, mines: 170 }, random(480), random)).not.toBe(null);
    }
  });

  test.each([
    [3, 3, 1, 4],
    [2, 4, 1, 0],
  ])("%i×%i/%i from cell %i cannot be made, and none is given", (width, height, mines, start) => {
    expect(generateNoGuess({ width, height, mines }, start, seededRandom(6))).toBe(null);
  });
});

describe("hints", () => {
  test.each([
    ["1H HH", 1, { kind: "guess" }],
    ["1HHH", 2, { kind: "mine", cell: 1, reason: "single", numbers: [0] }],
    ["1F1HHH", 2, { kind: "safe", cell: 3, reason: "single", numbers: [2] }],
    ["1F1FHH", 2, { kind: "wrongFlag", cell: 3, reason: "single", numbers: [2] }],
    ["HHHH 11HH", 2, { kind: "safe", cell: 2, reason: "pair", numbers: [4, 5] }],
    ["1FHH", 1, { kind: "safe", cell: 2, reason: "counter" }],
    ["H1HHH", 1, { kind: "safe", cell: 3, reason: "everything" }],
    ["F1HHH", 2, { kind: "guess" }],
  ])("%s with %i mines", (picture, mines, expected) => {
    expect(hintFor(positionFrom(picture, mines))).toMatchObject(expected);
  });

  test("are true of the real board, proved by the numbers they light, and never miss a certainty", () => {
    const reasons = new Set();
    const property = fc.property(smallGames, ({ layout, position }) => {
      const { cells } = position;
      const fitting = layoutsThatFit(position);
      const share = (cell) => fitting.filter((mines) => mines.includes(cell)).length / fitting.length;
      const covered = allCells(position).filter((cell) => !isOpen(cells[cell]));
      const hint = hintFor(position);
      reasons.add(hint.reason);
      expect(hint.kind === "wrongFlag").toBe(covered.some((cell) => cells[cell] === FLAG && share(cell) === 0));
      expect(hint.kind === "guess").toBe(
        !covered.some((cell) => share(cell) === 0 || (share(cell) === 1 && cells[cell] !== FLAG)),
      );
      if (hint.kind === "guess") return;

      expect(hasMine(layout, hint.cell)).toBe(hint.kind === "mine");
      expectProved(position, hint);
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
    expect([...reasons]).toEqual(expect.arrayContaining(["single", "pair", "counter", "several", "everything"]));
  });
});

test.each([
  ["*. .. ..", "open:4 open:1", "safe forcedGuess", { risk: 0.5, safeCell: null }],
  [".*.. ....", "open:4 open:1", "safe needlessGuess", { risk: 1 / 3, safeCell: 2 }],
  [".*..*", "open:0 open:1", "safe provableMine", { risk: 1, cell: 1 }],
  [".*..*.", "open:0 open:2 flag:1 open:1 chord:0 chord:2", "safe forcedGuess safe", { risk: 0, isChord: true }],
  ["*.. ... ...", "open:4 flag:8 chord:4", "safe poorGuess", { risk: 7 / 8, leastRisk: 1 / 8 }],
])("the review of %s, played %s", (board, played, verdicts, last) => {
  const moves = played.split(" ").map((word) => ({ action: word.split(":")[0], cell: Number(word.split(":")[1]) }));
  const judgements = review({ layout: layoutFrom(board), moves, safeStart: true, from: 0 });
  const rounded = (values) =>
    JSON.parse(JSON.stringify(values, (_, value) => (typeof value === "number" ? +value.toFixed(9) : value)));
  expect(judgements.map(({ verdict }) => verdict).join(" ")).toBe(verdicts);
  expect(rounded(judgements.at(-1))).toMatchObject(rounded(last));
});
