// The leaderboards, cut down to a room's members. A held or hidden score is in no leaderboard, and so is not here.

import type { Db } from "../../db/database.ts";
import { membersOnDay, roomsOf } from "../../db/rooms/members.ts";
import type { Room } from "../../db/rooms/rooms.ts";
import { listInRoom } from "../../db/scores/scores.ts";
import { dailyContest } from "../../rules/daily.ts";
import { LIMITS } from "../../rules/limits.ts";
import { allTimeName } from "../../rules/scores.ts";
import { publicNames, publicTitle } from "../visitors/names.ts";
import { rowMaker } from "./leaderboards.ts";
import type { DayRow, RoomName, RoomStanding, ScoreRow } from "./visible.ts";

export function nameOfRoom(db: Db, { code, title }: Room): RoomName {
  return { code, title: publicTitle(db, title) };
}

export function rowsInRoom(db: Db, room: Room, leaderboard: string, viewerId: number): ScoreRow[] {
  const rowOf = rowMaker(db, viewerId);
  return listInRoom(db, room.id, leaderboard).map((listing, index) => rowOf(listing, index + 1));
}

const UNRANKED_ORDER = ["cleared", "tried", "notYet"] as const;

/** Every member: the ranked wins by time, and then the rest by how far they have come. */
export function dayInRoom(db: Db, room: Room, day: string): DayRow[] {
  const nameOf = publicNames(db);
  const wins = listInRoom(db, room.id, allTimeName(dailyContest(day)));
  const ranked = wins.map(
    (win, index): DayRow => ({ id: win.playerId, name: nameOf(win), result: "ranked", rank: index + 1, ms: win.ms }),
  );
  const others = membersOnDay(db, room.id, day)
    .filter(({ playerId }) => !ranked.some(({ id }) => id === playerId))
    .map(
      (member) =>
        ({
          id: member.playerId,
          name: nameOf(member),
          result: member.hasCleared ? "cleared" : member.hasFinished ? "tried" : "notYet",
        }) as const,
    );
  return [...ranked, ...UNRANKED_ORDER.flatMap((result) => others.filter((other) => other.result === result))];
}

export function standingInRoom(db: Db, room: Room, day: string, playerId: number): RoomStanding {
  const rows = dayInRoom(db, room, day);
  const own = rows.find(({ id }) => id === playerId);
  return {
    ...nameOfRoom(db, room),
    rank: own?.result === "ranked" ? own.rank : null,
    played: rows.filter(({ result }) => result !== "notYet").length,
    members: rows.length,
  };
}

/** In the first of a player's rooms that has anyone to compare with. */
export function mainStanding(db: Db, playerId: number, day: string): RoomStanding | undefined {
  for (const room of roomsOf(db, playerId, LIMITS.roomsListed)) {
    const standing = standingInRoom(db, room, day, playerId);
    if (standing.members > 1) return standing;
  }
  return undefined;
}
