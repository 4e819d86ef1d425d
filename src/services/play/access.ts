import type { Db } from "../../db/database.ts";
import { findAttempt } from "../../db/play/attempts.ts";
import { findGame, type StoredGame } from "../../db/play/games.ts";
import { findPlayerByPublicId, type Player } from "../../db/players/players.ts";
import { findSeat } from "../../db/rooms/seats.ts";
import { isOver } from "../../rules/cell.ts";
import { isDailyOpen } from "../../rules/daily.ts";
import { traitsOf } from "../../rules/kind.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../players/visitors.ts";

export function existingGame({ db }: Pick<Dependencies, "db">, id: string): StoredGame {
  const game = findGame(db, id);
  if (!game) throw new Refusal("unknownGame");
  return game;
}

export function existingPlayer(db: Db, publicId: string): Player {
  const player = findPlayerByPublicId(db, publicId);
  if (!player) throw new Refusal("unknownPlayer");
  return player;
}

/** The seat that the visitor plays from, or undefined for a watcher. */
export function seatOf({ db }: Dependencies, game: StoredGame, { player }: Visitor): number | undefined {
  if (game.playerId === player?.id) return 0;
  return player && traitsOf(game).seats === "many" ? findSeat(db, game.id, player.id) : undefined;
}

export function hasFinished({ db }: Dependencies, boardId: number | null, { player }: Visitor): boolean {
  return boardId !== null && player !== undefined && findAttempt(db, boardId, player.id)?.finished === true;
}

/** Whether people are still competing on a game's board. That goes by the board, so it covers practice on it too. */
export function isContested({ now }: Dependencies, game: StoredGame): boolean {
  return game.challenge !== null || (game.day !== null && isDailyOpen(game.day, now()));
}

/** What a visitor may do with a game. "sealed" shows that the game exists, and none of its cells. */
export type Access = "player" | "watcher" | "sealed";

/** A game is sealed unless one of the reasons here opens it. Every page, answer and stream goes by this. */
export function accessOf(deps: Dependencies, game: StoredGame, visitor: Visitor): Access {
  if (seatOf(deps, game, visitor) !== undefined) return "player";
  const isPublic = traitsOf(game).audience === "everyone" && !isContested(deps, game);
  const hasClosed = game.day !== null && !isDailyOpen(game.day, deps.now());
  return isPublic || hasClosed || hasFinished(deps, game.boardId, visitor) ? "watcher" : "sealed";
}

/** A game whose whole layout the visitor may have, for a review, a replay, a file or a second try. */
export function finishedGame(deps: Dependencies, visitor: Visitor, id: string): StoredGame {
  const game = existingGame(deps, id);
  if (accessOf(deps, game, visitor) === "sealed") throw new Refusal("sealed");
  if (!isOver(game.status)) throw new Refusal("notOver");
  return game;
}
