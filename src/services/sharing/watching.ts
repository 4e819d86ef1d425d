import { findGame } from "../../db/play/games.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { accessOf, existingGame, seatOf } from "../play/access.ts";
import { viewOf } from "../play/games.ts";
import type { SavedGameView } from "../play/visible.ts";
import type { Visitor } from "../players/visitors.ts";

/** A visitor's right to a game's stream. */
export interface Subscription {
  /** Their seat, if they play in the game. */
  readonly seat: number | undefined;
  /** Reads the game as any of its watchers sees it now. Undefined if it has been deleted. */
  readonly read: () => SavedGameView | undefined;
}

export function subscribe(deps: Dependencies, visitor: Visitor, id: string): Subscription {
  const game = existingGame(deps, id);
  if (accessOf(deps, game, visitor) === "sealed") throw new Refusal("sealed");
  const read = (): SavedGameView | undefined => {
    const current = findGame(deps.db, id);
    return current && { ...viewOf(deps, current, visitor), role: "watcher" };
  };
  return { seat: seatOf(deps, game, visitor), read };
}
