import { findGame, type StoredGame } from "../db/games.ts";
import { isOver } from "../rules/cell.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Context } from "./context.ts";
import type { Visitor } from "./visitors.ts";

export function existingGame({ db }: Context, id: string): StoredGame {
  const game = findGame(db, id);
  if (!game) throw new Refusal("unknownGame");
  return game;
}

/** The seat that the visitor plays from, or undefined for a watcher. */
export function seatOf(_context: Context, game: StoredGame, { player }: Visitor): number | undefined {
  return game.playerId === player?.id ? 0 : undefined;
}

/** A game whose mines may be shown. */
export function finishedGame(context: Context, _visitor: Visitor, id: string): StoredGame {
  const game = existingGame(context, id);
  if (!isOver(game.status)) throw new Refusal("notOver");
  return game;
}
