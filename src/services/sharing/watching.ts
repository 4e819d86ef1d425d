import { findGame } from "../../db/play/games.ts";
import { isOpen } from "../../rules/cell.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame, isSealed, seatOf } from "../play/access.ts";
import { viewOf } from "../play/games.ts";
import type { Change, GameView, SavedGameView } from "../play/visible.ts";
import type { Visitor } from "../players/visitors.ts";

/** Checks that the visitor may follow a game, and returns their seat if they play in it. */
export function admit(deps: Dependencies, visitor: Visitor, id: string): number | undefined {
  const game = existingGame(deps, id);
  if (isSealed(deps, game, visitor)) throw new Refusal("sealed");
  return seatOf(deps, game, visitor);
}

/** The game as a watcher sees it now. Undefined if it has been deleted. */
export function currentView(deps: Dependencies, id: string): SavedGameView | undefined {
  const game = findGame(deps.db, id);
  return game && viewOf(deps, game, "watcher");
}

/** What differs between two views of a game, however many moves apart. `touched` are cells to send in any case. */
export function changeBetween(before: GameView, after: GameView, touched: Iterable<number>): Change {
  const differing: number[] = [];
  for (let cell = 0; cell < after.cells.length; cell++)
    if (after.cells[cell] !== before.cells[cell]) differing.push(cell);
  const noted = [before, after].flatMap(({ notes }) => [...(notes?.keys() ?? [])]);
  const needsAll = [before, after].some(({ status, lastMove }) => status === "paused" || lastMove?.action === "hint");
  return {
    cells: needsAll ? "all" : [...new Set([...differing, ...noted, ...touched])],
    created: false,
    statusChanged: before.status !== after.status,
    marked: differing.length > 0,
    opened: before.status === "paused" ? [] : differing.filter((cell) => isOpen(after.cells[cell])),
  };
}
