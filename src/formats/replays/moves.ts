import { FLAG, isOpen, isOver } from "../../rules/cell.ts";
import { neighbours } from "../../rules/grid.ts";
import { LIMITS } from "../../rules/limits.ts";
import { applyMove, newMinefield } from "../../rules/minefield.ts";
import type { Action, LoggedMove } from "../../rules/move.ts";
import { actionOfTap } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Button, ReplayFile } from "./replay-file.ts";

/**
 * Turns button events into our moves, by the rules that the desktop programs share. They differ from ours in two ways: a
 * left click on a number is no chord, and an opening takes wrong flags with it.
 */
export function movesOfReplay({ layout, events, flags, hasQuestionMarks }: ReplayFile): LoggedMove[] {
  const minefield = newMinefield(layout, layout);
  const moves: LoggedMove[] = [];
  let [now, zero] = [0, Infinity];

  function play(action: Action, cell: number): void {
    if (isOver(minefield.status)) return;
    if (moves.length >= LIMITS.movesPerGame) throw new Refusal("gameTooLong", LIMITS.movesPerGame);
    const changed = applyMove(minefield, { action, cell });
    if (minefield.status !== "ready") zero = Math.min(zero, now);
    moves.push({ action, cell, seat: 0, ms: Math.max(moves.at(-1)?.ms ?? 0, now - zero) });
    for (const opened of changed) if (minefield.cells[opened] === 0) swept.push(...neighbours(layout, opened));
  }

  /** Cells beside an opening's zeros, which may still hold a flag. */
  const swept: number[] = [];
  const down = new Set<Button>();
  /** Each press arms one release, so the second release of a chord does nothing. */
  let isArmed = false;

  for (const cell of flags) play("flag", cell);
  for (const { ms, button, isPress, cell } of events) {
    now = ms;
    const isChord = button === "middle" || down.has(button === "left" ? "right" : "left");
    if (isPress) down.add(button);
    else down.delete(button);
    if (cell !== null && isPress && button === "right" && !isChord) {
      play(isOpen(minefield.cells[cell]) ? "flag" : actionOfTap(minefield.cells[cell], "flag", hasQuestionMarks), cell);
    } else if (cell !== null && !isPress && isArmed && (isChord || button === "left")) {
      play(isChord ? "chord" : "open", cell);
    }
    isArmed = isPress;
    for (let next = swept.pop(); next !== undefined; next = swept.pop()) {
      if (minefield.cells[next] !== FLAG) continue;
      play("unmark", next);
      play("open", next);
    }
  }
  return moves;
}
