// A member who has gone from their room to another page still counts as here, and is called when a round starts.

import { findRoom } from "../../db/rooms/rooms.ts";
import type { Dependencies } from "../dependencies.ts";
import { nameOfRoom } from "../scores/in-rooms.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { attend } from "./roll.ts";
import type { RoomCall } from "./visible.ts";

/** Undefined unless the visitor is a member. `after` is the last round that they have seen. */
function callTo(deps: Dependencies, visitor: Visitor, code: string, after: number): RoomCall | undefined {
  const room = findRoom(deps.db, code);
  if (!room || !attend(deps, visitor, room)) return undefined;
  const isBeingPlayed = room.endsAt !== null || room.play === "together";
  return { ...nameOfRoom(deps.db, room), round: room.round, after, isCalling: isBeingPlayed && room.round > after };
}

export function callToLastRoom(deps: Dependencies, visitor: Visitor): RoomCall | undefined {
  const visit = visitor.player && deps.presence.lastVisitOf(visitor.player.id);
  return visit && callTo(deps, visitor, visit.code, visit.round);
}

/** For the page's own requests. Once it has asked past a round, the member's next pages do not call them to that again. */
export function pollCall(deps: Dependencies, visitor: Visitor, code: string, after: number): RoomCall | undefined {
  const [call, { presence }, { player }] = [callTo(deps, visitor, code, after), deps, visitor];
  if (!call || !player) return undefined;
  presence.restoreVisit({ playerId: player.id, code, round: after });
  const visit = presence.lastVisitOf(player.id);
  if (visit?.code === code && visit.round < after) presence.noteVisit({ ...visit, round: after });
  return call;
}
