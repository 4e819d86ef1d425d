import { deleteMatchesBefore, insertMatch, type Match, matchesOf, updateMatch } from "../../db/rooms/matches.ts";
import type { Room } from "../../db/rooms/rooms.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isDecided, lengthOf, type MatchLength, USUAL_MATCH } from "../../rules/match.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Transaction } from "../write.ts";
import { checkHost, type Visit } from "./roll.ts";

export function latestMatch({ db }: Dependencies, room: Room): Match | undefined {
  return matchesOf(db, room.id)[0];
}

/** Everyone's total starts from nothing. */
export function beginMatch(tx: Transaction, room: Room, length: MatchLength): Match {
  const last = latestMatch(tx, room);
  if (last?.played === 0) return updateMatch(tx.db, last.id, length);
  const number = (last?.number ?? 0) + 1;
  deleteMatchesBefore(tx.db, room.id, number - LIMITS.pastMatches);
  return insertMatch(tx.db, { ...length, roomId: room.id, number, size: last?.size });
}

/** The match that a race now counts in. After one is decided, the next has the usual length. */
export function matchUnderWay(tx: Transaction, room: Room): Match {
  const last = latestMatch(tx, room);
  return last && !isDecided(last) ? last : beginMatch(tx, room, USUAL_MATCH);
}

/** The match starts over. What was played so far stays as it was, among the past matches. */
export function resetPoints(tx: Transaction, visit: Visit): void {
  checkHost(visit);
  const last = latestMatch(tx, visit.room);
  if (last) beginMatch(tx, visit.room, lengthOf(last));
}
