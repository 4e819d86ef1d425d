import { inTransaction } from "../../db/database.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { gameById } from "../../db/play/games.ts";
import type { Membership, StoredMember } from "../../db/rooms/members.ts";
import { isInRoom, membersOf } from "../../db/rooms/members.ts";
import type { Room } from "../../db/rooms/rooms.ts";
import { findRoom, gamesOfRound } from "../../db/rooms/rooms.ts";
import { Refusal } from "../../rules/refusal.ts";
import { hostAmong } from "../../rules/rooms.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../visitors/visitors.ts";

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
  if (!own) throw new Refusal("notInRoom");
  return { ...rollOf(deps, room), own };
}

export function checkHost({ host, own }: Visit): void {
  if (host?.playerId !== own.playerId) throw new Refusal("notHost");
}

/** Changes a room in a transaction, and then tells those who are looking at it, or at the board that it was sharing. */
export function changeRoom<T>(deps: Dependencies, code: string, change: (room: Room) => T): T {
  const [result, game] = inTransaction(deps.db, () => {
    const room = existingRoom(deps, code);
    const game = sharedGameOf(deps, room);
    return [change(room), game] as const;
  });
  deps.changes.emit("change", code);
  if (game) deps.changes.emit("change", game.publicId);
  return result;
}

/** The board that a room is playing together, if it is. */
export function sharedGameOf({ db }: Dependencies, room: Room): StoredGame | undefined {
  const [game] = room.play === "together" ? gamesOfRound(db, room) : [];
  return game && gameById(db, game.id);
}
