// A room's name, and the table of its members.

import { roomsOf } from "../../db/rooms/members.ts";
import { updateRoom } from "../../db/rooms/rooms.ts";
import { todayOf } from "../../db/site.ts";
import { shiftDay, weekOf } from "../../rules/calendar.ts";
import { ladderName } from "../../rules/daily.ts";
import { LIMITS } from "../../rules/limits.ts";
import { nameKey } from "../../rules/name-key.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { RoomTable } from "../../rules/rooms.ts";
import { allTimeName, LEVEL_CONTESTS } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import { dayInRoom, nameOfRoom, rowsInRoom, standingInRoom } from "../scores/in-rooms.ts";
import type { ScoreRow } from "../scores/visible.ts";
import { acceptedName } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { Transaction } from "../write.ts";
import type { Visit } from "./roll.ts";
import { checkHost, existingRoom, visitOf } from "./roll.ts";
import type { OwnRoom, RoomTableView, TableOfRoom } from "./visible.ts";

function tableOf(deps: Dependencies, { room, own: { playerId } }: Visit, of: RoomTable): TableOfRoom {
  const [{ db }, today] = [deps, todayOf(deps)];
  const rowsOf = (leaderboard: string): ScoreRow[] => rowsInRoom(db, room, leaderboard, playerId);
  switch (of) {
    case "today":
      return { of, rows: dayInRoom(db, room, today) };
    case "week":
      return {
        of,
        rows: rowsOf(ladderName(weekOf(today))),
        lastWinner: rowsOf(ladderName(weekOf(shiftDay(today, -7))))[0],
      };
    case "bests": {
      const boards = LEVEL_CONTESTS.map(({ contest, level, mode }) => ({
        level,
        mode,
        rows: rowsOf(allTimeName(contest)),
      }));
      return { of, boards: boards.filter(({ rows }) => rows.length > 0) };
    }
  }
}

export function showRoomTable(deps: Dependencies, visitor: Visitor, code: string, of: RoomTable): RoomTableView {
  const visit = visitOf(deps, visitor, existingRoom(deps, code));
  return { room: nameOfRoom(deps.db, visit.room), ownId: visit.own.playerId, table: tableOf(deps, visit, of) };
}

export function ownRooms(deps: Dependencies, { player }: Visitor): OwnRoom[] {
  if (!player) return [];
  return roomsOf(deps.db, player.id, LIMITS.roomsListed).map((room) => ({
    ...standingInRoom(deps.db, room, todayOf(deps), player.id),
    play: room.play,
    isRacing: room.endsAt !== null,
  }));
}

/** A blank name takes the name away. */
export function nameRoom({ db }: Transaction, visit: Visit, typed: string): void {
  checkHost(visit);
  const title = typed.trim() === "" ? null : acceptedName(db, typed);
  if (title && visit.room.resetTitles.includes(nameKey(title))) throw new Refusal("nameWasReset");
  updateRoom(db, visit.room.id, { title });
}
