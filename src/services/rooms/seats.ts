import type { Db } from "../../db/database.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { lastMove, lastSeatIn, readLog } from "../../db/play/move-encoding.ts";
import { wholeLog } from "../../db/play/move-log.ts";
import { findRoomOfGame } from "../../db/rooms/rooms.ts";
import { findSeat, putSeat, seatsOf } from "../../db/rooms/seats.ts";
import { isOpen, isOver } from "../../rules/cell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { applyMove, newMinefield } from "../../rules/minefield.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { remembered } from "../play/remembered.ts";
import { publicNames } from "../visitors/names.ts";
import type { GroupView } from "./visible.ts";

/** How many safe cells each seat opened. */
const cellsBySeat = remembered((game) => {
  const minefield = newMinefield(game, game.layout);
  const opened: number[] = [];
  for (const move of readLog(game.log)) {
    opened[move.seat] =
      (opened[move.seat] ?? 0) + applyMove(minefield, move).filter((cell) => isOpen(minefield.cells[cell])).length;
  }
  return opened;
});

export function groupOf({ db }: Pick<Dependencies, "db">, game: StoredGame): GroupView {
  const opened = isOver(game.status) ? cellsBySeat(game) : undefined;
  const lastSeat = lastMove(game.log)?.seat;
  // One message of a stream goes to many people, so a player sees their own name as the others do.
  const nameOf = publicNames(db);
  const seats = seatsOf(db, game.id).map(({ seat, hasLeft, ...stored }) => ({
    name: nameOf(stored),
    seat,
    hasLeft,
    movedLast: seat === lastSeat,
    opened: opened ? (opened[seat] ?? 0) : null,
  }));
  return { seats, hasMovedOn: hasMovedOn(db, game) };
}

/** Whether a game's room has gone on to another round. */
export function hasMovedOn(db: Db, game: StoredGame): boolean {
  const room = findRoomOfGame(db, game.id);
  return room !== undefined && room.round !== room.gameRound;
}

/** Someone who comes back gets their old seat. No other seat is given out twice, because moves name theirs. */
export function takeSeat({ db }: Dependencies, game: StoredGame, playerId: number): void {
  const seats = seatsOf(db, game.id);
  const lastSeat = Math.max(lastSeatIn(wholeLog(db, game)), ...seats.map(({ seat }) => seat));
  const seat = seats.find((taken) => taken.playerId === playerId)?.seat ?? lastSeat + 1;
  if (seat >= LIMITS.seatsPerGame) throw new Refusal("seatsUsedUp", LIMITS.seatsPerGame);
  putSeat(db, { gameId: game.id, playerId, seat });
}

export function giveUpSeat({ db }: Dependencies, { id: gameId }: StoredGame, playerId: number): void {
  const seat = findSeat(db, gameId, playerId);
  if (seat !== undefined) putSeat(db, { gameId, playerId, seat }, true);
}
