// The dailies over time: a player's month, and everyone's week.

import { clearedDaysOf, dailyTimesOf, gradeOfDay } from "../../db/daily.ts";
import { calendarOf, todayOf } from "../../db/site.ts";
import { daysOfMonth, monthOf, weekOf } from "../../rules/calendar.ts";
import { type DayResult, isDailyDay, ladderName } from "../../rules/daily.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import type { GameView } from "../games/visible.ts";
import { heldScoresOf } from "../scores/holds.ts";
import { readPage } from "../scores/leaderboards.ts";
import type { Cursor } from "../scores/visible.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { closingGame, dailyStage, dailyStreak } from "./daily.ts";
import type { DailyOverview, LadderView, MonthView } from "./visible.ts";

/** Beside the board, the ladder shows only its top. */
const TOP_ROWS = 3;

export function showMonth(deps: Dependencies, visitor: Visitor, wanted?: string): MonthView {
  const [{ db }, { player }, today] = [deps, visitor, todayOf(deps)];
  const month = wanted ?? monthOf(today);
  if (!isDailyDay(`${month}-01`, today)) throw new Refusal("unknownMonth");
  const days = daysOfMonth(month);
  const cleared = player && clearedDaysOf(db, player.id);
  const times = player && dailyTimesOf(db, player.id, days[0], days[days.length - 1]);
  const closing = closingGame(deps, visitor)?.day;
  // Nobody has missed the days before they came.
  const firstDay = player ? calendarOf(db).dayAt(player.joinedAt) : today;
  const isOpen = (day: string): boolean => day === today || day === closing;

  function resultOf(day: string): DayResult | null {
    if (times?.has(day)) return "ranked";
    if (cleared?.has(day)) return "cleared";
    const isOver = isOpen(day) ? dailyStage(deps, visitor, day) === "finished" : day < today;
    return isOver && day >= firstDay ? "missed" : null;
  }
  return {
    month,
    today,
    days: days.map((day) => ({
      day,
      result: resultOf(day),
      isOpen: isOpen(day),
      grade: gradeOfDay(db, day),
      ms: times?.get(day),
    })),
  };
}

/** The ladder of the week that `day` is in. */
export function showLadder(
  deps: Dependencies,
  visitor: Visitor,
  { day = todayOf(deps), from }: { day?: string; from?: Cursor },
  rowCount?: number,
): LadderView {
  const today = todayOf(deps);
  if (!isDailyDay(day, today)) throw new Refusal("unknownDay");
  const week = weekOf(day);
  const held = visitor.player ? heldScoresOf(deps, visitor.player.id) : [];
  return {
    week,
    isCurrent: week === weekOf(today),
    hasPlayedToday: dailyStage(deps, visitor, today) === "finished",
    page: readPage(deps, visitor, ladderName(week), from, rowCount),
    held: held.filter((score) => !score.board && weekOf(score.day) === week),
  };
}

/** What stands beside a daily board, for its player. */
export function overviewBeside(
  deps: Dependencies,
  visitor: Visitor,
  { day, role, seats }: GameView,
): DailyOverview | undefined {
  if (!day || role !== "player" || seats) return undefined;
  return {
    isStranger: !visitor.player,
    streak: dailyStreak(deps, visitor.player?.id),
    month: showMonth(deps, visitor, monthOf(day)),
    ladder: showLadder(deps, visitor, { day }, TOP_ROWS),
  };
}
