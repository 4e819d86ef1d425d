import { deleteMatchesBefore, insertMatch, type Match, matchesOf, updateMatch } from "../../db/rooms/matches.ts";
import type { Room } from "../../db/rooms/rooms.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isDecided, lengthOf, type MatchLength } from "../../rules/match.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Transaction } from "../write.ts";
import { checkHost, type Visit } from "./roll.ts";

export function latestMatch({ db }: Dependencies, room: Room): Match | undefined {
  return matchesOf(db, room.id)[0];
}

/** Everyone's total starts from nothing. With no length, the match is an open one. */
export function beginMatch(tx: Transaction, room: Room, length?: MatchLength): Match {
  const last = latestMatch(tx, room);
  const columns = { rounds: length?.rounds ?? null, minutes: length?.minutes ?? null };
  if (last?.played === 0) return updateMatch(tx.db, last.id, columns);
  const number = (last?.number ?? 0) + 1;
  deleteMatchesBefore(tx.db, room.id, number - LIMITS.pastMatches);
  return insertMatch(tx.db, { ...columns, roomId: room.id, number, size: last?.size });
}

/** The match that a race now counts in. After one is decided, races go on in an open one. */
export function matchUnderWay(tx: Transaction, room: Room): Match {
  const last = latestMatch(tx, room);
  return last && !isDecided(last) ? last : beginMatch(tx, room);
}

/** The match starts over. What was played so far stays as it was, among the past matches. */
export function resetPoints(tx: Transaction, visit: Visit): void {
  checkHost(visit);
  const last = latestMatch(tx, visit.room);
  if (last) beginMatch(tx, visit.room, lengthOf(last));
}

/** The number of the race that is on, or that comes next. An open match goes by the room's count. */
export function numberOfRace(room: Room, match: Match): number {
  if (match.rounds !== null) return match.played + 1;
  return room.endsAt === null ? room.round + 1 : room.round;
}
