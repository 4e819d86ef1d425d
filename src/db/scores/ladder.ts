import { daysFrom, weekOf } from "../../rules/calendar.ts";
import { dailyContest, dayOfContest, ladderName, ladderValue } from "../../rules/daily.ts";
import { allTimeName } from "../../rules/scores.ts";
import type { Db } from "../database.ts";
import { findBest, offerBest, removeBest } from "./standings.ts";

/** Sums a player's rows in a week's daily tables into their row in its ladder. Call it whenever one of those has changed. */
function sumWeek(db: Db, playerId: number, week: string): void {
  const leaderboard = ladderName(week);
  const wins = daysFrom(week, 7).flatMap((day) => findBest(db, playerId, allTimeName(dailyContest(day))) ?? []);
  const old = findBest(db, playerId, leaderboard);
  if (old) removeBest(db, playerId, old);
  if (wins.length === 0) return;
  // Of two with the same total, the one who reached it first is ahead.
  const scoreId = Math.max(...wins.map((win) => win.scoreId));
  offerBest(db, playerId, { leaderboard, value: ladderValue(wins.map(({ value }) => value)), scoreId });
}

/** Brings a player's ladders into step with their rows in these contests, of which only the daily ones matter. */
export function updateLadders(db: Db, playerId: number, contests: readonly string[]): void {
  const days = contests.flatMap((contest) => dayOfContest(contest) ?? []);
  for (const week of new Set(days.map(weekOf))) sumWeek(db, playerId, week);
}
