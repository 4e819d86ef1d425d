import {
  clearPoints,
  deleteMember,
  forgetRemoved,
  insertMember,
  isInRoom,
  updateMember,
  wasRemoved,
} from "../../db/rooms/members.ts";
import type { Room } from "../../db/rooms/rooms.ts";
import { findRoom, insertRoom, updateRoom } from "../../db/rooms/rooms.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Play } from "../../rules/rooms.ts";
import { capacityOf, newCode } from "../../rules/rooms.ts";
import type { Mode, Size } from "../../rules/size.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { checkPossible } from "../drafts/plans.ts";
import { inChargedTransaction } from "../quota.ts";
import { newToken } from "../tokens.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { enrol, rename } from "../visitors/visitors.ts";
import { endRaceIfDone } from "./races.ts";
import type { Roll, Visit } from "./roll.ts";
import { changeRoom, checkHost, rollOf, sharedGameOf, visitOf } from "./roll.ts";
import { giveUpSeat, takeSeat } from "./seats.ts";

// Making a room, and who is in it.

/** What a round is to be. */
export interface RoundChoice {
  readonly play: Play;
  readonly size: Size;
  readonly mode: Mode;
}

/** The columns that hold a choice. Refuses one that could not be played. */
export function columnsOf({ play, size, mode }: RoundChoice): Pick<Room, "play" | "mode" | keyof Size> {
  if (play === "race" && size.width * size.height > LIMITS.raceCells)
    throw new Refusal("raceTooLarge", LIMITS.raceCells);
  const columns = { play, ...sizeOf(size), mode: play === "race" ? ("no-guess" as const) : mode };
  checkPossible(size, columns.mode);
  return columns;
}

/** Stores a room whose one member is the visitor. Call it inside a charged transaction. */
export function foundRoom(deps: Dependencies, visitor: Visitor, columns: ReturnType<typeof columnsOf>): Room {
  const { db, now } = deps;
  deps.quota.checkRoomForNew(visitor);
  const hostId = enrol(deps, visitor).id;
  let code = newCode(deps.random);
  while (findRoom(db, code)) code = newCode(deps.random);
  const room = insertRoom(db, { ...columns, code, hostId, invitation: newToken(), activeAt: now() });
  insertMember(db, { roomId: room.id, playerId: hostId }, now());
  return room;
}

/** Returns the new room's code. */
export function createRoom(deps: Dependencies, visitor: Visitor, choice: RoundChoice): string {
  return inChargedTransaction(deps, visitor, () => foundRoom(deps, visitor, columnsOf(choice)).code);
}

/** Refuses someone who is not a member, and could not become one. */
export function checkWelcome({ db }: Dependencies, { player }: Visitor, room: Room): void {
  if (player && wasRemoved(db, { roomId: room.id, playerId: player.id })) throw new Refusal("removedFromRoom");
  if (room.invitation === null) throw new Refusal("doorClosed");
}

/** Makes the visitor a member, under `name` if one is given. Joining again only changes the name. */
export function join(deps: Dependencies, visitor: Visitor, code: string, name: string | undefined): void {
  changeRoom(deps, code, (room) =>
    deps.quota.charge(visitor, () => {
      const own = { roomId: room.id, playerId: enrol(deps, visitor).id };
      if (!isInRoom(deps.db, own)) {
        checkWelcome(deps, visitor, room);
        makeSpace(deps, rollOf(deps, room));
        insertMember(deps.db, own, deps.now());
        const game = sharedGameOf(deps, room);
        if (game) takeSeat(deps, game, own.playerId);
      }
      if (name !== undefined) rename(deps, visitor, name);
      deps.presence.noteRequest(own);
    }),
  );
}

/** In a full room, whoever has been away longest gives way. The chosen host never does. */
function makeSpace(deps: Dependencies, { room, members }: Roll): void {
  const most = capacityOf(room.play);
  if (members.length < most) return;
  const [longest] = members.filter(({ playerId }) => playerId !== room.hostId).sort((a, b) => b.awayMs - a.awayMs);
  if (!longest || longest.awayMs < LIMITS.memberAwayMs)
    throw new Refusal(room.play === "race" ? "roomFull" : "groupFull", most);
  deleteMember(deps.db, { roomId: room.id, playerId: longest.playerId });
  afterParting(deps, room, longest.playerId);
}

/** Their moves on a shared board keep their credit, and a race no longer waits for them. */
function afterParting(deps: Dependencies, room: Room, playerId: number): void {
  const game = sharedGameOf(deps, room);
  if (game) giveUpSeat(deps, game, playerId);
  endRaceIfDone(deps, room);
}

export function leave(deps: Dependencies, { room, members, own }: Visit): void {
  deleteMember(deps.db, own);
  afterParting(deps, room, own.playerId);
  if (room.hostId === own.playerId) updateRoom(deps.db, room.id, { hostId: null });
  // An empty room is left for pruning.
  if (members.length === 1) updateRoom(deps.db, room.id, { invitation: null, activeAt: 0 });
}

/** A player who has been deleted holds up no race, and goes from their rooms' pages at once. */
export function afterDeletion(deps: Dependencies, rooms: readonly Room[]): void {
  for (const { code } of rooms) changeRoom(deps, code, (room) => endRaceIfDone(deps, room));
}

export function setWatching({ db }: Dependencies, { own }: Visit, isWatching: boolean): void {
  updateMember(db, own, { isWatching });
}

/** Someone who only stands in as the host cannot remove the chosen one. */
export function remove(deps: Dependencies, visit: Visit, playerId: number): void {
  const { room, members, own } = visit;
  checkHost(visit);
  if (playerId === own.playerId || !members.some((member) => member.playerId === playerId)) return;
  if (playerId === room.hostId) throw new Refusal("notHost");
  updateMember(deps.db, { roomId: room.id, playerId }, { isRemoved: true });
  afterParting(deps, room, playerId);
}

export function handOver({ db }: Dependencies, visit: Visit, hostId: number): void {
  // A second press comes from someone who is no longer the host.
  if (hostId === visit.room.hostId) return;
  checkHost(visit);
  // A stand-in could otherwise take the room from its host.
  if (visit.members.some(({ playerId }) => playerId === visit.room.hostId && playerId !== visit.own.playerId))
    throw new Refusal("notHost");
  if (visit.members.some(({ playerId }) => playerId === hostId)) updateRoom(db, visit.room.id, { hostId });
}

/** Closing the door revokes the link for good, and keeps the code from working until it opens again. */
export function setDoor({ db }: Dependencies, visit: Visit, isOpen: boolean): void {
  const { id, invitation } = visit.room;
  checkHost(visit);
  if (isOpen === (invitation !== null)) return;
  updateRoom(db, id, { invitation: isOpen ? newToken() : null });
  if (isOpen) forgetRemoved(db, id);
}

export function resetPoints({ db }: Dependencies, visit: Visit): void {
  checkHost(visit);
  clearPoints(db, visit.room.id);
}

/** Does something to a room as one of its members. */
export function actInRoom<T>(deps: Dependencies, visitor: Visitor, code: string, act: (visit: Visit) => T): T {
  return changeRoom(deps, code, (room) => act(visitOf(deps, visitor, room)));
}
