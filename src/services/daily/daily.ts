import { dailyWins } from "../../db/daily.ts";
import { dayOf } from "../../rules/calendar.ts";
import { dailyContest, isDailyDay, streakOf } from "../../rules/daily.ts";
import { Refusal } from "../../rules/refusal.ts";
import { BEST_TIMES } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../players/visitors.ts";
import { readLeaderboard } from "../scores/leaderboards.ts";
import type { Cursor } from "../scores/visible.ts";
import type { DailyLeaderboardView } from "./visible.ts";

export function dailyStreak({ db, now }: Dependencies, playerId: number | undefined): number {
  return playerId === undefined ? 0 : streakOf(dailyWins(db, playerId), now());
}

export function dailyLeaderboard(
  deps: Dependencies,
  visitor: Visitor,
  day: string,
  from?: Cursor,
): DailyLeaderboardView {
  const now = deps.now();
  if (!isDailyDay(day, now)) throw new Refusal("unknownDay");
  const page = readLeaderboard(deps, visitor, { ...BEST_TIMES, contest: dailyContest(day), from });
  return { day, today: dayOf(now), page, streak: dailyStreak(deps, visitor.player?.id) };
}
