// What a game on a daily board does for its player's streak, and how it compares.

import { clearedDaysOf, dailyTimesOf, markCleared } from "../../db/daily.ts";
import type { Db } from "../../db/database.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { lengthOf } from "../../db/scores/standings.ts";
import { calendarOf, todayOf } from "../../db/site.ts";
import { daysFrom, shiftDay } from "../../rules/calendar.ts";
import { type DayClock, dailyContest, dayClockOf, isDailyOpen, streakOf } from "../../rules/daily.ts";
import { traitsOf } from "../../rules/kind.ts";
import { allTimeName } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import { mainStanding } from "../scores/in-rooms.ts";
import type { DailyResult } from "./visible.ts";

export function clockOfDay({ db, now }: Dependencies, day: string): DayClock {
  return dayClockOf(calendarOf(db), day, now());
}

/** Whether a game is on a daily board that had closed by its last move. */
export function isLate(db: Db, { day, movedAt }: StoredGame): boolean {
  return day !== null && !isDailyOpen(calendarOf(db), day, movedAt);
}

/** Any win in time counts: with a hint or a pause, or in practice after a loss. */
export function recordClearing(db: Db, won: StoredGame): void {
  if (won.day && !isLate(db, won)) markCleared(db, won.playerId, won.day);
}

/** Null for practice on a board that had closed, and for any other board. */
export function dailyResultOf(deps: Dependencies, game: StoredGame): DailyResult | null {
  const { db } = deps;
  const { day, playerId } = game;
  if (!day || (isLate(db, game) && traitsOf(game).contest !== "day")) return null;
  const week = daysFrom(shiftDay(day, -6), 7);
  const [cleared, times] = [clearedDaysOf(db, playerId), dailyTimesOf(db, playerId, week[0], day)];
  return {
    streak: streakOf(cleared, day),
    lastDays: week.map((each) => (times.has(each) ? "ranked" : cleared.has(each) ? "cleared" : "missed")),
    rankedWins: lengthOf(db, allTimeName(dailyContest(day))),
    room: day === todayOf(deps) ? mainStanding(db, playerId, day) : undefined,
  };
}
