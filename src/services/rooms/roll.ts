import { gameById, type StoredGame } from "../../db/play/games.ts";
import { isInRoom, type Membership, membersOf, type StoredMember, wasRemoved } from "../../db/rooms/members.ts";
import { findRoom, gamesOfRound, lastMoveInRound, type Room } from "../../db/rooms/rooms.ts";
import { isOver } from "../../rules/cell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { hostAmong, isLasting } from "../../rules/rooms.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { Transaction } from "../write.ts";

export interface Member extends StoredMember {
  /** 0 while they are here. */
  readonly awayMs: number;
}

/** A room, with its members in the order in which they joined. */
export interface Roll {
  readonly room: Room;
  readonly members: readonly Member[];
  readonly host: Member | undefined;
}

export function rollOf({ db, now, presence }: Dependencies, room: Room): Roll {
  const members = membersOf(db, room.id).map((member) => {
    const isHere = presence.isHere({ roomId: room.id, playerId: member.playerId });
    return { ...member, awayMs: isHere ? 0 : Math.max(1, now() - member.seenAt) };
  });
  return { room, members, host: hostAmong(members, room.hostId) };
}

export function existingRoom({ db }: Dependencies, code: string): Room {
  const room = findRoom(db, code);
  if (!room) throw new Refusal("unknownRoom");
  return room;
}

/** The visitor's place in a room, if they have one. Asking shows that they are here. */
export function attend({ db, presence }: Dependencies, { player }: Visitor, room: Room): Membership | undefined {
  const membership = player && { roomId: room.id, playerId: player.id };
  if (!membership || !isInRoom(db, membership)) return undefined;
  presence.noteRequest(membership);
  return membership;
}

/** A room as one of its members finds it. */
export interface Visit extends Roll {
  readonly own: Membership;
}

export function visitOf(deps: Dependencies, visitor: Visitor, room: Room): Visit {
  const own = attend(deps, visitor, room);
  const isRemoved = !own && visitor.player && wasRemoved(deps.db, { roomId: room.id, playerId: visitor.player.id });
  if (!own) throw new Refusal(isRemoved ? "removedFromRoom" : "notInRoom");
  return { ...rollOf(deps, room), own };
}

/** Whether the room's acting host only stands in for the chosen one, who is away. */
export function hasStandIn({ room, members, host }: Roll): boolean {
  return host?.playerId !== room.hostId && members.some(({ playerId }) => playerId === room.hostId);
}

/** For starting and ending rounds, which is all that a stand-in may do. */
export function checkHostOrStandIn({ host, own }: Visit): void {
  if (host?.playerId !== own.playerId) throw new Refusal("notHost");
}

export function checkHost(visit: Visit): void {
  checkHostOrStandIn(visit);
  if (hasStandIn(visit)) throw new Refusal("onlyStandIn");
}

export function isUnderWay(game: StoredGame | undefined): boolean {
  return game !== undefined && game.status !== "ready" && !isOver(game.status);
}

/** Whether a named room's last round ended so long ago that its page is its table again. */
export function isResting(deps: Dependencies, room: Room): boolean {
  const isQuiet =
    isLasting(room) && room.endsAt === null && deps.now() - lastMoveInRound(deps.db, room) >= LIMITS.roomRestMs;
  return isQuiet && !isUnderWay(sharedGameOf(deps, room));
}

/** Finds a room that is about to change. Its pages will be told, and so will those who watch the board that it shares. */
export function roomToChange(tx: Transaction, code: string): Room {
  const room = existingRoom(tx, code);
  const game = sharedGameOf(tx, room);
  tx.publish(code);
  if (game) tx.publish(game.publicId);
  return room;
}

/** The board that a room is playing together, if it is. */
export function sharedGameOf({ db }: Dependencies, room: Room): StoredGame | undefined {
  const [game] = room.play === "together" ? gamesOfRound(db, room) : [];
  return game && gameById(db, game.id);
}
