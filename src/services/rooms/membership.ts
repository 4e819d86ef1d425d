import { findSeat } from "../../db/play/seats.ts";
import {
  deleteMember,
  forgetRemoved,
  insertMember,
  isInRoom,
  membersOf,
  updateMember,
  wasRemoved,
} from "../../db/rooms/members.ts";
import { findRoom, insertRoom, type Room, updateRoom } from "../../db/rooms/rooms.ts";
import { LIMITS } from "../../rules/limits.ts";
import { checkFits } from "../../rules/no-guess.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { RoundChoice } from "../../rules/rooms.ts";
import { type Departure, isLasting, newCode } from "../../rules/rooms.ts";
import { type Size, sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { ROW_BYTES } from "../quota.ts";
import { newToken } from "../tokens.ts";
import { enrol, setName, type Visitor } from "../visitors/visitors.ts";
import { FREE, type Transaction, write } from "../write.ts";
import { endRaceIfDone } from "./races.ts";
import {
  attend,
  checkHost,
  type Member,
  type Roll,
  rollOf,
  roomToChange,
  sharedGameOf,
  type Visit,
  visitOf,
} from "./roll.ts";
import { giveUpSeat, hasFreeSeat, takeSeat } from "./seats.ts";

// Making a room, and who is in it.

/** The columns that hold a choice. Refuses one that could not be played. */
export function columnsOf({ play, size, mode }: RoundChoice): Pick<Room, "play" | "mode" | keyof Size> {
  if (play === "race" && size.width * size.height > LIMITS.raceCells)
    throw new Refusal("raceTooLarge", { maxCells: LIMITS.raceCells });
  const columns = { play, ...sizeOf(size), mode: play === "race" && mode === "classic" ? ("no-guess" as const) : mode };
  checkFits(size, columns.mode);
  return columns;
}

/** Stores a room whose one member is the visitor. */
export function foundRoom(tx: Transaction, visitor: Visitor, columns: ReturnType<typeof columnsOf>): Room {
  const { db, now } = tx;
  tx.reserve(3 * ROW_BYTES);
  const hostId = enrol(tx, visitor).id;
  let code = newCode(tx.random);
  while (findRoom(db, code)) code = newCode(tx.random);
  const room = insertRoom(db, { ...columns, code, hostId, invitation: newToken(), activeAt: now() });
  insertMember(db, { roomId: room.id, playerId: hostId }, now());
  return room;
}

/** Returns the new room's code. */
export function createRoom(deps: Dependencies, visitor: Visitor, choice: RoundChoice): Promise<string> {
  return write(deps, visitor, (tx) => foundRoom(tx, visitor, columnsOf(choice)).code);
}

/** Why someone who is not a member could not become one. */
export function whyUnwelcome(
  { db }: Dependencies,
  { player }: Visitor,
  room: Room,
): "removedFromRoom" | "doorClosed" | undefined {
  if (player && wasRemoved(db, { roomId: room.id, playerId: player.id })) return "removedFromRoom";
  return room.invitation === null ? "doorClosed" : undefined;
}

export function checkWelcome(deps: Dependencies, visitor: Visitor, room: Room): void {
  const cause = whyUnwelcome(deps, visitor, room);
  if (cause) throw new Refusal(cause);
}

/** Makes the visitor a member, under `name` if one is given. Joining again only changes the name. */
export function join(deps: Dependencies, visitor: Visitor, code: string, name: string | undefined): Promise<void> {
  return write(deps, visitor, (tx) => {
    const room = roomToChange(tx, code);
    const own = { roomId: room.id, playerId: enrol(tx, visitor).id };
    if (!isInRoom(tx.db, own)) {
      checkWelcome(tx, visitor, room);
      makeSpace(tx, rollOf(tx, room));
      insertMember(tx.db, own, tx.now());
      const game = sharedGameOf(tx, room);
      // A named room may have more members than its board has seats.
      if (game && (!isLasting(room) || hasFreeSeat(tx, game))) takeSeat(tx, game, own.playerId);
    }
    if (name !== undefined) setName(tx, visitor, name);
    tx.presence.noteRequest(own);
  });
}

/** Makes room for one more player. In a race, neither the chosen host nor someone who only watches takes a racer's place. */
function makeSpace(tx: Transaction, { room, members }: Roll): void {
  if (room.play === "together" && !isLasting(room)) {
    giveWay(tx, room, members, "boardFull", LIMITS.sharedSize);
    return;
  }
  giveWay(
    tx,
    room,
    members.filter(({ isWatching, playerId }) => !isWatching && playerId !== room.hostId),
    "roomFull",
    LIMITS.raceSize,
  );
}

/** If `most` places are taken, whoever has been away longest leaves. The chosen host never does, nor anyone in a named room. */
function giveWay(
  tx: Transaction,
  room: Room,
  placed: readonly Member[],
  cause: "boardFull" | "roomFull" | "watchersFull",
  most: number,
): void {
  if (placed.length < most) return;
  const [longest] = placed.filter(({ playerId }) => playerId !== room.hostId).sort((a, b) => b.awayMs - a.awayMs);
  if (!longest || longest.awayMs < LIMITS.memberAwayMs || isLasting(room)) throw new Refusal(cause, { max: most });
  deleteMember(tx.db, { roomId: room.id, playerId: longest.playerId });
  afterParting(tx, room, longest.playerId);
}

/** Their moves on a shared board keep their credit, and a race no longer waits for them. */
function afterParting(tx: Transaction, room: Room, playerId: number, departure: Departure = "left"): void {
  const game = sharedGameOf(tx, room);
  if (game) giveUpSeat(tx, game, playerId, departure);
  endRaceIfDone(tx, room);
}

/** Leaving twice, as from two tabs, is no error. */
export function leaveRoom(deps: Dependencies, visitor: Visitor, code: string): Promise<void> {
  return write(deps, FREE, (tx) => {
    const room = findRoom(tx.db, code);
    const own = room && attend(tx, visitor, room);
    if (!own) return;
    deleteMember(tx.db, own);
    afterParting(tx, roomToChange(tx, code), own.playerId);
    if (room.hostId === own.playerId) updateRoom(tx.db, room.id, { hostId: null });
    // An empty room is left for pruning.
    if (membersOf(tx.db, room.id).length === 0) updateRoom(tx.db, room.id, { invitation: null, activeAt: 0 });
  });
}

/** A player who has been deleted holds up no race, and goes from their rooms' pages at once. */
export function afterDeletion(tx: Transaction, rooms: readonly Room[]): void {
  for (const { code } of rooms) endRaceIfDone(tx, roomToChange(tx, code));
}

export function setWatching(tx: Transaction, { room, members, own }: Visit, isWatching: boolean): void {
  const alike = members.filter(
    (each) => each.isWatching === isWatching && ![own.playerId, room.hostId].includes(each.playerId),
  );
  const [cause, most] = isWatching
    ? (["watchersFull", LIMITS.watchingMembers] as const)
    : (["roomFull", LIMITS.raceSize] as const);
  if (own.playerId !== room.hostId) giveWay(tx, room, alike, cause, most);
  updateMember(tx.db, own, { isWatching });
}

/** For a member of a named room who was given no seat at its board. Someone who has long been away gives up theirs. */
export function sitDown(tx: Transaction, { room, members, own }: Visit): void {
  const game = sharedGameOf(tx, room);
  const seated = members.filter(({ playerId }) => game && findSeat(tx.db, game.id, playerId) !== undefined);
  if (!game || seated.some(({ playerId }) => playerId === own.playerId)) return;
  if (seated.length >= LIMITS.sharedSize) {
    const absent = seated.find(({ awayMs }) => awayMs >= LIMITS.memberAwayMs);
    if (!absent) throw new Refusal("boardFull", { max: LIMITS.sharedSize });
    giveUpSeat(tx, game, absent.playerId, "left");
  }
  takeSeat(tx, game, own.playerId);
}

export function remove(tx: Transaction, visit: Visit, playerId: number): void {
  const { room, members, own } = visit;
  checkHost(visit);
  if (playerId === own.playerId || !members.some((member) => member.playerId === playerId)) return;
  updateMember(tx.db, { roomId: room.id, playerId }, { isRemoved: true, seenAt: tx.now() });
  afterParting(tx, room, playerId, "removed");
}

export function handOver({ db }: Transaction, visit: Visit, hostId: number): void {
  // A second press comes from someone who is no longer the host.
  if (hostId === visit.room.hostId) return;
  checkHost(visit);
  if (visit.members.some(({ playerId }) => playerId === hostId)) updateRoom(db, visit.room.id, { hostId });
}

/** Closing the door revokes the link for good, and keeps the code from working until it opens again. */
export function setDoor({ db }: Transaction, visit: Visit, isOpen: boolean): void {
  const { id, invitation } = visit.room;
  checkHost(visit);
  if (isOpen === (invitation !== null)) return;
  updateRoom(db, id, { invitation: isOpen ? newToken() : null });
  if (isOpen) forgetRemoved(db, id);
}

/** Does something to a room as one of its members. */
export function actInRoom<T>(
  deps: Dependencies,
  visitor: Visitor,
  code: string,
  act: (tx: Transaction, visit: Visit) => T,
): Promise<T> {
  return write(deps, visitor, (tx) => act(tx, visitOf(tx, visitor, roomToChange(tx, code))));
}
