import { dailyWins } from "../../db/daily.ts";
import { dayOf } from "../../rules/calendar.ts";
import { dailyContest, isDailyDay, streakOf } from "../../rules/daily.ts";
import { Refusal } from "../../rules/refusal.ts";
import { BEST_TIMES } from "../../rules/scores.ts";
import type { Context } from "../dependencies.ts";
import type { Visitor } from "../players/visitors.ts";
import { readTable } from "../scores/leaderboards.ts";
import type { Cursor } from "../scores/visible.ts";
import type { DailyTableView } from "./visible.ts";

export function dailyStreak({ db, now }: Context, playerId: number | undefined): number {
  return playerId === undefined ? 0 : streakOf(dailyWins(db, playerId), now());
}

export function dailyTable(context: Context, visitor: Visitor, day: string, from?: Cursor): DailyTableView {
  const now = context.now();
  if (!isDailyDay(day, now)) throw new Refusal("unknownDay");
  const page = readTable(context, visitor, { ...BEST_TIMES, contest: dailyContest(day), from });
  return { day, today: dayOf(now), page, streak: dailyStreak(context, visitor.player?.id) };
}
