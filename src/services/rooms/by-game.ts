import { inTransaction } from "../../db/database.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { saveStatus } from "../../db/play/games.ts";
import { uncountStart } from "../../db/players/totals.ts";
import { insertMember } from "../../db/rooms/members.ts";
import type { Room } from "../../db/rooms/rooms.ts";
import { enterInRound, findRoomByInvitation, findRoomOfGame, updateRoom } from "../../db/rooms/rooms.ts";
import { putSeat, seatsOf } from "../../db/rooms/seats.ts";
import { isOver } from "../../rules/cell.ts";
import { KINDS, traitsOf } from "../../rules/kind.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Mode, Size } from "../../rules/size.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame, isContested, seatOf } from "../play/access.ts";
import { inChargedTransaction } from "../quota.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { refreshed } from "../visitors/visitors.ts";
import { actInRoom, columnsOf, foundRoom, leave, setDoor } from "./membership.ts";
import { attend, existingRoom, sharedGameOf, visitOf } from "./roll.ts";
import type { RoundOutcome } from "./rounds.ts";
import { beginRound, choiceOf, isUnderWay } from "./rounds.ts";

// The ways into a room, and on to its next board, that start from a game.

/** Makes a room whose first board is ready to be played together, and returns its code. */
export function startGroup(deps: Dependencies, visitor: Visitor, size: Size, mode: Mode): string {
  const columns = columnsOf({ play: "together", size, mode });
  return inChargedTransaction(deps, visitor, () => {
    const room = foundRoom(deps, visitor, columns);
    beginRound(deps, visitor, visitOf(deps, refreshed(deps, visitor), room), columns);
    return room.code;
  });
}

export function canInvite(deps: Dependencies, game: StoredGame): boolean {
  return traitsOf(game).seats === "one until invited" && !isOver(game.status) && !isContested(deps, game);
}

/** Makes a game the first round of a new room, whose members are the visitor and all who have a seat. */
function roomAround(deps: Dependencies, visitor: Visitor, game: StoredGame): Room {
  const { db } = deps;
  const { id } = foundRoom(deps, visitor, { play: "together", ...sizeOf(game), mode: game.mode });
  const room = updateRoom(db, id, { round: 1 });
  enterInRound(db, room, game.id);
  for (const { playerId, hasLeft } of seatsOf(db, game.id)) {
    if (!hasLeft && playerId !== room.hostId) insertMember(db, { roomId: id, playerId }, deps.now());
  }
  return room;
}

/** The code of the room that the visitor plays this game in. If that has been pruned, it is made again. */
export function roomOfGame(deps: Dependencies, visitor: Visitor, id: string): string {
  return inTransaction(deps.db, () => {
    const game = existingGame(deps, id);
    const room = findRoomOfGame(deps.db, game.id);
    if (room) return room.code;
    if (traitsOf(game).seats !== "many" || seatOf(deps, game, visitor) === undefined) throw new Refusal("notYourGame");
    return deps.quota.charge(visitor, () => roomAround(deps, visitor, game).code);
  });
}

/** Opens a game to friends, which makes it unranked. If it is in a room already, this opens that room's door. */
export function invite(deps: Dependencies, visitor: Visitor, id: string): void {
  const { db } = deps;
  const game = existingGame(deps, id);
  if (traitsOf(game).seats === "many") {
    actInRoom(deps, visitor, roomOfGame(deps, visitor, id), (visit) => setDoor(deps, visit, true));
    return;
  }
  if (game.playerId !== visitor.player?.id) throw new Refusal("notYourGame");
  if (!canInvite(deps, game)) throw new Refusal("cannotInvite");
  inChargedTransaction(deps, visitor, () => {
    // A game played together counts in no totals, so it must not be left as the one that a streak is waiting for.
    uncountStart(db, game.playerId, game.id);
    saveStatus(db, { ...game, kind: "shared", unranked: KINDS.shared.unranked });
    putSeat(db, { gameId: game.id, playerId: game.playerId, seat: 0 });
    roomAround(deps, visitor, game);
  });
  deps.changes.emit("change", id);
}

/** Does nothing to a game that was never shared. */
export function revokeInvitation(deps: Dependencies, visitor: Visitor, id: string): void {
  const game = existingGame(deps, id);
  if (traitsOf(game).seats !== "many" && game.playerId === visitor.player?.id) return;
  actInRoom(deps, visitor, roomOfGame(deps, visitor, id), (visit) => setDoor(deps, visit, false));
}

/** Leaves a game's room. Doing so twice is no error. */
export function leaveGroup(deps: Dependencies, visitor: Visitor, id: string): void {
  const room = findRoomOfGame(deps.db, existingGame(deps, id).id);
  if (room && attend(deps, visitor, room)) actInRoom(deps, visitor, room.code, (visit) => leave(deps, visit));
}

export function codeOfInvitation({ db }: Dependencies, token: string): string {
  const room = findRoomByInvitation(db, token);
  if (!room) throw new Refusal("unknownLink");
  return room.code;
}

/** Where a room's members are now: on the board that they share, or else in the room. */
export function whereabouts(deps: Dependencies, code: string): { code: string; gameId?: string } {
  return { code, gameId: sharedGameOf(deps, existingRoom(deps, code))?.publicId };
}

/** The code of a game's room, if the visitor is still in it. */
export function ownRoomOfGame(deps: Dependencies, visitor: Visitor, id: string): string | undefined {
  const game = existingGame(deps, id);
  const room = findRoomOfGame(deps.db, game.id);
  if (room && attend(deps, visitor, room)) return room.code;
  if (seatOf(deps, game, visitor) === undefined) throw new Refusal("notYourGame");
  return undefined;
}

/** Any member may start the board after `id`, unless somebody has already. */
export function nextBoard(deps: Dependencies, visitor: Visitor, code: string, id: string, asks: boolean): RoundOutcome {
  return actInRoom(deps, visitor, code, (visit) => {
    const { room } = visit;
    // If the room's board was pruned before anyone played it, there is none, and a new one is made.
    const current = sharedGameOf(deps, room);
    if (room.play === "race" || (current && (current.publicId !== id || current.status === "ready"))) return "done";
    if (asks && isUnderWay(current)) return "needsConfirming";
    deps.quota.charge(visitor, () => beginRound(deps, visitor, visit, columnsOf(choiceOf(room))));
    return "done";
  });
}
