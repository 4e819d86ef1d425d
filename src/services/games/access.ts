import { findAttempt } from "../../db/games/attempts.ts";
import type { UnsavedGame } from "../../db/play/games.ts";
import { findGame, type StoredGame } from "../../db/play/games.ts";
import { lastMove } from "../../db/play/move-encoding.ts";
import { findRoomRacingOn } from "../../db/rooms/rooms.ts";
import { calendarOf } from "../../db/site.ts";
import { isOver } from "../../rules/cell.ts";
import { isDailyOpen } from "../../rules/daily.ts";
import { traitsOf } from "../../rules/kind.ts";
import type { Halt } from "../../rules/race.ts";
import { haltAt } from "../../rules/race.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { seatOf } from "../play/moves.ts";
import type { Visitor } from "../visitors/visitors.ts";

export function existingGame({ db }: Pick<Dependencies, "db">, id: string): StoredGame {
  const game = findGame(db, id);
  if (!game) throw new Refusal("unknownGame");
  return game;
}

export function hasFinished({ db }: Dependencies, boardId: number | null, { player }: Visitor): boolean {
  return boardId !== null && player !== undefined && findAttempt(db, boardId, player.id)?.finished === true;
}

/** Whether people are still competing on a game's board. That goes by the board, so it covers practice on it too. */
export function isContested(
  { db, now }: Dependencies,
  { challenge, day, boardId }: Pick<StoredGame, "challenge" | "day" | "boardId">,
): boolean {
  const isRacedOn = boardId !== null && findRoomRacingOn(db, boardId) !== undefined;
  return isRacedOn || challenge !== null || (day !== null && isDailyOpen(calendarOf(db), day, now()));
}

/** What keeps a racer from moving. During a countdown they are shown no cell either. */
export function haltOf({ gameClock }: Dependencies, game: StoredGame | UnsavedGame): Halt | undefined {
  if (!traitsOf(game).hasHalts || game.status === "lost") return undefined;
  return haltAt(gameClock.read() - game.clockZero, lastMove(game.log));
}

/** What a visitor may do with a game. "sealed" shows that the game exists, and none of its cells. */
export type Access = "player" | "watcher" | "sealed";

/** A game is sealed unless one of the reasons here opens it. Every page, answer and stream goes by this. */
export function accessOf(deps: Dependencies, game: StoredGame, visitor: Visitor): Access {
  if (seatOf(deps, game, visitor) !== undefined) return "player";
  const isPublic = traitsOf(game).audience === "everyone" && !isContested(deps, game);
  const hasClosed = game.day !== null && !isDailyOpen(calendarOf(deps.db), game.day, deps.now());
  return isPublic || hasClosed || hasFinished(deps, game.boardId, visitor) ? "watcher" : "sealed";
}

/** A game whose whole layout the visitor may have, for a review, a replay, a file or a second try. */
export function finishedGame(deps: Dependencies, visitor: Visitor, id: string): StoredGame {
  const game = existingGame(deps, id);
  if (accessOf(deps, game, visitor) === "sealed") throw new Refusal("sealed");
  if (!isOver(game.status) || haltOf(deps, game)) throw new Refusal("notOver");
  return game;
}
