import { dailyWins } from "../db/history.ts";
import { dayOf } from "../rules/calendar.ts";
import { dailyContest, isDailyDay, streakOf } from "../rules/daily.ts";
import { Refusal } from "../rules/refusal.ts";
import { BEST_TIMES } from "../rules/tables.ts";
import type { Context } from "./context.ts";
import { readTable } from "./tables.ts";
import type { Cursor, DailyTableView } from "./visible.ts";
import type { Visitor } from "./visitors.ts";

export function dailyStreak({ db, now }: Context, playerId: number | undefined): number {
  return playerId === undefined ? 0 : streakOf(dailyWins(db, playerId), now());
}

export function dailyTable(context: Context, visitor: Visitor, day: string, from?: Cursor): DailyTableView {
  const now = context.now();
  if (!isDailyDay(day, now)) throw new Refusal("unknownDay");
  const page = readTable(context, visitor, { ...BEST_TIMES, contest: dailyContest(day), from });
  return { day, today: dayOf(now), page, streak: dailyStreak(context, visitor.player?.id) };
}
