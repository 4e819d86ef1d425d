import type { StoredGame, UnsavedGame } from "../../db/play/games.ts";
import { lastMove } from "../../db/play/move-encoding.ts";
import { isShared } from "../../rules/kind.ts";
import { isClick } from "../../rules/move.ts";
import type { BoardView } from "./visible.ts";

export function startNote(start: number | null): BoardView["notes"] {
  return start === null ? undefined : new Map([[start, "start"]]);
}

/** Before the first open, where it will go. After it, a shared game's last move, or a racer's slip. */
export function notesOf(game: StoredGame | UnsavedGame): BoardView["notes"] {
  if (game.status === "ready") return startNote(game.start);
  const last = lastMove(game.log);
  const isRinged = isShared(game) ? last && isClick(last) : last?.action === "slip";
  return last && isRinged ? new Map([[last.cell, "move"]]) : undefined;
}
