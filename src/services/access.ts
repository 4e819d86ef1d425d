import { findGame, type StoredGame } from "../db/games.ts";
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
