// The ways into a room, and on to its next board, that name a game or an invitation and not the room's code.

import { uncountStart } from "../../db/games/totals.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { saveStatus } from "../../db/play/games.ts";
import { putSeat, seatsOf } from "../../db/play/seats.ts";
import { insertMember } from "../../db/rooms/members.ts";
import { enterInRound, findRoomByInvitation, findRoomOfGame, type Room, updateRoom } from "../../db/rooms/rooms.ts";
import { isOver } from "../../rules/cell.ts";
import { isShared, KINDS, traitsOf } from "../../rules/kind.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Mode, type Size, sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame, isContested } from "../games/access.ts";
import { seatOf } from "../play/moves.ts";
import { refreshed, type Visitor } from "../visitors/visitors.ts";
import { type Transaction, write } from "../write.ts";
import { columnsOf, foundRoom, setDoor } from "./membership.ts";
import {
  attend,
  existingRoom,
  isResting,
  isUnderWay,
  roomToChange,
  sharedGameOf,
  type Visit,
  visitOf,
} from "./roll.ts";
import type { RoundOutcome } from "./rounds.ts";
import { beginRound, choiceOf } from "./rounds.ts";

/** Makes a room whose first board is ready to be played together, and returns its code. */
export function createSharedBoard(deps: Dependencies, visitor: Visitor, size: Size, mode: Mode): Promise<string> {
  const columns = columnsOf({ play: "together", size, mode });
  return write(deps, visitor, (tx) => {
    const room = foundRoom(tx, visitor, columns);
    beginRound(tx, visitOf(tx, refreshed(tx, visitor), room), columns);
    return room.code;
  });
}

export function canInvite(deps: Dependencies, game: StoredGame): boolean {
  return traitsOf(game).seats === "one until invited" && !isOver(game.status) && !isContested(deps, game);
}

/** Makes a shared game the first round of a new room, whose members are the visitor and all who have a seat. */
function roomAround(tx: Transaction, visitor: Visitor, game: StoredGame): Room {
  const { db } = tx;
  if (!isShared(game) || seatOf(tx, game, visitor) === undefined) throw new Refusal("notYourGame");
  const { id } = foundRoom(tx, visitor, { play: "together", ...sizeOf(game), mode: game.mode });
  const room = updateRoom(db, id, { round: 1 });
  enterInRound(db, room, game.id);
  for (const { playerId, hasLeft } of seatsOf(db, game.id)) {
    if (!hasLeft && playerId !== room.hostId) insertMember(db, { roomId: id, playerId }, tx.now());
  }
  return room;
}

/** The visitor's visit to a game's room. A shared game that has none, as after pruning, is given one. */
function visitByGame(tx: Transaction, visitor: Visitor, game: StoredGame): Visit {
  const { code } = findRoomOfGame(tx.db, game.id) ?? roomAround(tx, visitor, game);
  return visitOf(tx, visitor, roomToChange(tx, code));
}

/** Opens a solo game to friends, which makes it unranked. */
function share(tx: Transaction, visitor: Visitor, game: StoredGame): StoredGame {
  if (game.playerId !== visitor.player?.id) throw new Refusal("notYourGame");
  if (!canInvite(tx, game)) throw new Refusal("cannotInvite");
  const shared = { ...game, kind: "shared", unranked: KINDS.shared.unranked } as const;
  // A game played together counts in no totals, so it must not be left as the one that a streak is waiting for.
  uncountStart(tx.db, game.playerId, game.id);
  saveStatus(tx.db, shared);
  putSeat(tx.db, { gameId: game.id, playerId: game.playerId, seat: 0 });
  return shared;
}

/** Opens the door of a game's room, and shares the game first if need be. */
export function invite(deps: Dependencies, visitor: Visitor, id: string): Promise<void> {
  return write(deps, visitor, (tx) => {
    const game = existingGame(tx, id);
    setDoor(tx, visitByGame(tx, visitor, isShared(game) ? game : share(tx, visitor, game)), true);
  });
}

export function codeOfInvitation({ db }: Dependencies, token: string): string {
  const room = findRoomByInvitation(db, token);
  if (!room) throw new Refusal("unknownLink");
  return room.code;
}

/** The id of the board that a room is playing together, if the visitor has a seat at one. */
export function sharedGameIdOf(deps: Dependencies, visitor: Visitor, code: string): string | undefined {
  const room = existingRoom(deps, code);
  const game = isResting(deps, room) ? undefined : sharedGameOf(deps, room);
  return game && seatOf(deps, game, refreshed(deps, visitor)) !== undefined ? game.publicId : undefined;
}

/** The code of a game's room, if the visitor is still in it. A race's board is dead without its room, whose page says why. */
export function ownRoomOfGame(deps: Dependencies, visitor: Visitor, id: string): string | undefined {
  const game = existingGame(deps, id);
  const room = findRoomOfGame(deps.db, game.id);
  if (room && attend(deps, visitor, room)) return room.code;
  if (seatOf(deps, game, visitor) === undefined) throw new Refusal("notYourGame");
  return isShared(game) ? undefined : room?.code;
}

/** Any member may start the board after `id`, unless somebody has already. */
export function nextBoard(
  deps: Dependencies,
  visitor: Visitor,
  id: string,
  asks: boolean,
): Promise<{ code: string; outcome: RoundOutcome }> {
  return write(deps, visitor, (tx) => {
    const visit = visitByGame(tx, visitor, existingGame(tx, id));
    const { room } = visit;
    // If the room's board was pruned before anyone played it, there is none, and a new one is made.
    const current = sharedGameOf(tx, room);
    const isStarted = room.play === "race" || (current && (current.publicId !== id || current.status === "ready"));
    if (!isStarted && asks && isUnderWay(current)) return { code: room.code, outcome: "skip" };
    if (!isStarted) beginRound(tx, visit, columnsOf(choiceOf(room)));
    return { code: room.code, outcome: "done" };
  });
}
