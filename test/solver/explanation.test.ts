import { expect, test } from "vitest";
import { FLAG, HIDDEN, isOpen, isOver } from "../../src/rules/cell.ts";
import { neighbours } from "../../src/rules/grid.ts";
import { allCells, hasMine, randomLayout } from "../../src/rules/layout.ts";
import { applyMove, newMinefield, targetsOf } from "../../src/rules/minefield.ts";
import { explainMove } from "../../src/solver/explanation.ts";
import { explainCell, hintFor, survey } from "../../src/solver/hint.ts";
import { review } from "../../src/solver/review.ts";
import { layoutFrom, seededRandom } from "../support/boards.ts";
import { coveredIn, expectProved, isProved, layoutsThatFit } from "../support/brute-force.ts";

/** A game that keeps each move with the board before and after it. */
function recordedGame(layout) {
  const field = newMinefield(layout, layout);
  const { width, height, mines } = layout;
  const turns = [];
  const play = (action, cell) => {
    const position = { width, height, mines, cells: field.cells.slice() };
    applyMove(field, { action, cell });
    turns.push({ position, move: { action, cell }, after: field.cells.slice() });
  };
  return { layout, field, turns, play };
}

/** A chord on two flags of which only one can be right, and nothing tells which. Chance seldom makes one. */
function clashingGame() {
  const { layout, turns, play } = recordedGame(layoutFrom(".*. ... ..*"));
  for (const cell of [0, 4]) play("open", cell);
  for (const cell of [1, 3]) play("flag", cell);
  play("chord", 4);
  return { layout, turns, random: seededRandom(0) };
}

function carelessGame(seed) {
  const random = seededRandom(seed);
  const size = { width: 4 + random(2), height: 3 + random(2), mines: 2 + random(4) };
  const { layout, field, turns, play } = recordedGame(randomLayout(size, 0, random));
  const anyOf = (cells) => cells[random(cells.length)];
  const hidden = (cells = allCells(size)) => cells.filter((cell) => field.cells[cell] === HIDDEN);
  const mines = () => hidden().filter((cell) => hasMine(layout, cell));
  const playAny = (action, cells) => cells.length > 0 && play(action, anyOf(cells));
  const chordOnAHunch = () => {
    const number = anyOf(allCells(size).filter((cell) => isOpen(field.cells[cell])));
    const around = neighbours(size, number);
    const flags = around.filter((cell) => field.cells[cell] === FLAG).length;
    for (let lacking = field.cells[number] - flags; lacking > 0; lacking--) playAny("flag", hidden(around));
    play("chord", number);
  };
  const openSafely = () =>
    playAny(
      "open",
      hidden().filter((cell) => !hasMine(layout, cell)),
    );
  const habits = [
    ...Array(5).fill(openSafely),
    ...Array(3).fill(chordOnAHunch),
    () => mines().map((cell) => play("flag", cell)),
    () => playAny("flag", hidden()),
    () => playAny("open", mines()),
  ];
  play("open", 0);
  for (let turn = 0; turn < 20 && !isOver(field.status); turn++) anyOf(habits)();
  return { layout, turns, random };
}

const games = [clashingGame(), ...Array.from({ length: 400 }, (_, seed) => carelessGame(seed))];

test("a hint, and the reason for any one cell, is proved by what it marks", () => {
  const seen = new Set();
  for (const { turns, random } of games) {
    const { position } = turns.at(-1);
    const hint = hintFor(position);
    if ("cell" in hint) expectProved(position, hint);
    const covered = coveredIn(position);
    for (const cell of [0, 1, 2].map(() => covered[random(covered.length)])) {
      const certainty = explainCell(position, cell);
      expect(certainty?.cell).toBe(
        isProved(position, cell, true) || isProved(position, cell, false) ? cell : undefined,
      );
      if (!certainty) continue;
      expectProved(position, certainty);
      seen.add(certainty.kind).add(certainty.reason);
    }
  }
  expect([...seen].sort()).toEqual(["counter", "everything", "mine", "pair", "safe", "several", "single", "wrongFlag"]);
});

test("a verdict agrees with brute force, and its explanation proves it", () => {
  const seen = new Set();
  for (const { layout, turns } of games) {
    const moves = turns.map(({ move }) => move);
    for (const { index, verdict, risk, safeCell } of review({ layout, moves, safeStart: true, from: 1 })) {
      const { position, move, after } = turns[index];
      const targets = targetsOf(position, position.cells, move);
      const fitting = layoutsThatFit(position);
      const loses = (mines) => targets.some((cell) => mines.includes(cell));
      const share = fitting.filter(loses).length / fitting.length;
      const safe = coveredIn(position).filter((cell) => fitting.every((mines) => !mines.includes(cell)));
      const least = Math.min(
        ...coveredIn(position).map((cell) => fitting.filter((mines) => mines.includes(cell)).length / fitting.length),
      );
      const forced = share > least + 0.02 ? "poorGuess" : "forcedGuess";
      expect(risk).toBeCloseTo(share, 9);
      expect(verdict).toBe({ 0: "safe", 1: "provableMine" }[share] ?? (safe.length > 0 ? "needlessGuess" : forced));

      const explanation = explainMove(survey(position), move, after);
      const { proof, hit, wrongFlags } = explanation;
      const leftCovered = safe.filter((cell) => !isOpen(after[cell]));
      const offers = share === 0 || safe.length === 0 ? [null] : leftCovered.length > 0 ? leftCovered : safe;
      expect(offers).toContain(safeCell);
      expect(offers).toContain(explanation.safeCell);
      expect(hit).toEqual(targets.filter((cell) => hasMine(layout, cell)));
      expect(wrongFlags).toHaveLength(move.action === "chord" ? hit.length : 0);
      expect(wrongFlags.filter((cell) => position.cells[cell] !== FLAG || hasMine(layout, cell))).toEqual([]);

      seen.add(`${move.action} ${verdict} ${proof?.kind}`);
      if (verdict === "needlessGuess") expect(proof.cell).toBe(explanation.safeCell);
      else expect(proof !== undefined).toBe(verdict === "provableMine");
      if (proof?.kind === "clash") expect(layoutsThatFit(position, proof.numbers).every(loses)).toBe(true);
      else if (proof) expectProved(position, proof);
    }
  }
  const kinds = [
    "open provableMine mine",
    "open needlessGuess safe",
    "chord provableMine wrongFlag",
    "chord provableMine clash",
  ];
  expect([...seen]).toEqual(expect.arrayContaining(kinds));
});

test("a racer's slip shows them a mine, so leaning on it is no guess", () => {
  const moves = [
    { action: "open", cell: 3 },
    { action: "slip", cell: 0 },
    { action: "chord", cell: 3 },
  ];
  expect(review({ layout: layoutFrom("*. .."), moves, safeStart: true, from: 2 })[0].verdict).toBe("safe");
});
