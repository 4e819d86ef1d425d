// A lesson's board has a few dozen cells at most, so the solver judges it here and not on its own thread.

import { FLAG, isOpen } from "../../rules/cell.ts";
import { allCells } from "../../rules/layout.ts";
import { asksFor, asksForGuess, isSolved, type LessonBoard, playOn } from "../../rules/lesson-board.ts";
import { targetsOf } from "../../rules/minefield.ts";
import type { Move } from "../../rules/move.ts";
import { sizeOf } from "../../rules/size.ts";
import { type Survey, simplestOf, survey } from "../../solver/hint.ts";
import type { Slip } from "./visible.ts";

/** Equal chances may be reached by different sums. */
const ROUNDING = 1e-9;

export function surveyOf({ layout, cells }: LessonBoard): Survey {
  return survey({ ...sizeOf(layout), cells });
}

export function bestGuesses({ position, chances }: Survey): number[] {
  if (!chances) return [];
  const covered = allCells(position).filter((cell) => !isOpen(position.cells[cell]));
  const least = Math.min(...covered.map((cell) => chances[cell]));
  return covered.filter((cell) => chances[cell] <= least + ROUNDING);
}

/** What is wrong with a move, going only by what the player sees. Being lucky does not make a move right. */
function slipOf(board: LessonBoard, surveyed: Survey, move: Move): Slip | undefined {
  const { action, cell } = move;
  const slipAt = (target: number, kind: "unsure" | "risky"): Slip => {
    const certainty = simplestOf(surveyed, [target]);
    return certainty ? { kind: "disproved", cell: target, certainty } : { kind, cell: target };
  };
  if (action === "unmark" || action === "question") return undefined;
  if (action === "flag") {
    return isOpen(board.cells[cell]) || surveyed.kinds.get(cell) === "mine" ? undefined : slipAt(cell, "unsure");
  }

  const targets = targetsOf(board.layout, board.cells, move);
  if (targets.length === 0) {
    if (board.cells[cell] === FLAG) return { kind: "flagged", cell };
    return { kind: board.toChord.includes(cell) ? "flagsFirst" : "alreadyOpen", cell };
  }
  if (asksForGuess(board)) return bestGuesses(surveyed).includes(cell) ? undefined : slipAt(cell, "risky");
  const wrong = targets.find((target) => surveyed.kinds.get(target) !== "safe");
  if (wrong !== undefined) return slipAt(wrong, "unsure");
  return asksFor(board, move, targets) ? undefined : { kind: "unasked", cell };
}

/** Plays moves until the step is solved or one is wrong. A wrong move changes nothing. */
export function playUntilSlip(board: LessonBoard, moves: readonly Move[]): Slip | undefined {
  let surveyed = surveyOf(board);
  for (const move of moves) {
    if (isSolved(board) || board.status !== "playing") break;
    const slip = slipOf(board, surveyed, move);
    if (slip) return slip;
    const targets = targetsOf(board.layout, board.cells, move);
    for (const cell of targets) playOn(board, { action: "open", cell });
    // Only a new number changes what is certain.
    if (targets.length > 0) surveyed = surveyOf(board);
    else playOn(board, move.action === "question" ? { ...move, action: "unmark" } : move);
  }
  return undefined;
}
