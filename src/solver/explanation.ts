import type { Clash, Explanation } from "../rules/advice.ts";
import { type Cells, EXPLODED, FLAG, isOpen, MINE, WRONG_FLAG } from "../rules/cell.ts";
import { neighbours } from "../rules/grid.ts";
import { targetsOf } from "../rules/minefield.ts";
import type { Move } from "../rules/move.ts";
import type { Size } from "../rules/size.ts";
import { Budget, withinBudget } from "./budget.ts";
import { analyseKnowledge } from "./chances.ts";
import { type Survey, simplestOf } from "./hint.ts";
import { Knowledge, MINED, UNKNOWN } from "./knowledge.ts";
import { shortProof } from "./proof.ts";

/**
 * The safe cells to offer in place of a move at `near`, nearest first. Flagged ones are a second choice, and those that
 * the move opened are the last. `after` is the board that the move left.
 */
export function safeInstead({ width }: Size, safeCells: readonly number[], near: number, after: Cells): number[] {
  const distance = (cell: number): number =>
    Math.hypot((cell % width) - (near % width), Math.floor(cell / width) - Math.floor(near / width));
  const covered = safeCells.filter((cell) => !isOpen(after[cell]));
  const unflagged = covered.filter((cell) => after[cell] !== FLAG && after[cell] !== WRONG_FLAG);
  const choice = [unflagged, covered].find(({ length }) => length > 0) ?? safeCells;
  return choice.toSorted((a, b) => distance(a) - distance(b));
}

/** Every proof comes from the survey of the board before the move. `after` only tells what the move then did. */
export function explainMove(surveyed: Survey, move: Move, after: Cells): Explanation {
  const { position, kinds } = surveyed;
  const targets = targetsOf(position, position.cells, move);
  const around = move.action === "chord" ? neighbours(position, move.cell) : [];
  const hit = targets.filter((cell) => after[cell] === EXPLODED);
  const wrongFlags = around.filter((cell) => after[cell] === WRONG_FLAG);
  const isSafe = (cell: number): boolean => kinds.has(cell) && kinds.get(cell) !== "mine";

  const doom =
    simplestOf(surveyed, [...hit, ...wrongFlags]) ?? (wrongFlags.length > 0 ? clashOf(surveyed, targets) : undefined);
  const safeCells = targets.every(isSafe) ? [] : [...kinds.keys()].filter(isSafe);
  const offered = safeInstead(position, safeCells, move.cell, after);
  const safe = doom ? undefined : simplestOf(surveyed, offered);
  const safeCell = safe?.cell ?? offered[0] ?? null;

  const proof = doom ?? safe;
  const beside = new Set(proof?.numbers.flatMap((number) => neighbours(position, number)));
  return {
    move: move.cell,
    hit,
    wrongFlags,
    safeCell,
    openedSafeCell: safeCell !== null && isOpen(after[safeCell]),
    proof,
    uncovered: [...beside].filter(
      (cell) => !isOpen(position.cells[cell]) && (isOpen(after[cell]) || after[cell] === MINE),
    ),
  };
}

/** A chord's flags are all mines only if its targets are all safe, so this looks for the numbers that forbid that. */
function clashOf({ position, slips }: Survey, targets: number[]): Clash | undefined {
  const solved = Knowledge.of(position);
  for (const cell of slips) solved.learn(cell, MINED);
  solved.deduce();
  const unsure = targets.filter((cell) => solved.facts[cell] === UNKNOWN);
  if (analyseKnowledge(solved, new Budget(), unsure).outcome !== "impossible") return undefined;
  const given = Knowledge.of(position);
  const numbers = withinBudget(() => shortProof(given, { cells: targets, need: 0 }, new Budget()));
  return { kind: "clash", numbers: numbers ?? given.frontier(), usesCounter: !numbers };
}
