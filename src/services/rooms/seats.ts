import type { Db } from "../../db/database.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { lastSeatIn } from "../../db/play/move-encoding.ts";
import { wholeLog } from "../../db/play/move-log.ts";
import { findSeat, putSeat, seatsOf } from "../../db/play/seats.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Departure } from "../../rules/rooms.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Transaction } from "../write.ts";

function nextSeat(db: Db, game: StoredGame): number {
  return 1 + Math.max(lastSeatIn(wholeLog(db, game)), ...seatsOf(db, game.id).map(({ seat }) => seat));
}

export function hasFreeSeat(deps: Dependencies, game: StoredGame): boolean {
  const seated = seatsOf(deps.db, game.id).filter(({ hasLeft }) => !hasLeft);
  return seated.length < LIMITS.sharedSize && nextSeat(deps.db, game) < LIMITS.seatsPerGame;
}

/** Someone who comes back gets their old seat. No other seat is given out twice, because moves name theirs. */
export function takeSeat({ db }: Transaction, game: StoredGame, playerId: number): void {
  const seat = seatsOf(db, game.id).find((taken) => taken.playerId === playerId)?.seat ?? nextSeat(db, game);
  if (seat >= LIMITS.seatsPerGame) throw new Refusal("seatsUsedUp", { max: LIMITS.seatsPerGame });
  putSeat(db, { gameId: game.id, playerId, seat });
}

export function giveUpSeat(
  { db }: Transaction,
  { id: gameId }: StoredGame,
  playerId: number,
  departure: Departure,
): void {
  const seat = findSeat(db, gameId, playerId);
  if (seat !== undefined) putSeat(db, { gameId, playerId, seat }, departure);
}
