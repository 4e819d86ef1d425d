import { clearedDaysOf, findDailyAttempt } from "../../db/daily.ts";
import type { Db } from "../../db/database.ts";
import { laterTries } from "../../db/games/latest.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { gameById } from "../../db/play/games.ts";
import { todayOf } from "../../db/site.ts";
import { shiftDay } from "../../rules/calendar.ts";
import { isOver } from "../../rules/cell.ts";
import { dailyContest, isClosing, isDailyDay, longestStreakOf, streakOf } from "../../rules/daily.ts";
import { Refusal } from "../../rules/refusal.ts";
import { BEST_TIMES } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame } from "../games/access.ts";
import { clockOfDay } from "../games/daily-result.ts";
import { readLeaderboard } from "../scores/leaderboards.ts";
import type { Cursor } from "../scores/visible.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { ClosingGame, DailyLeaderboardView, DailyStage, StreakView } from "./visible.ts";

/** A day that the player can still clear does not break their streak. After a loss they can, by taking it back. */
export function dailyStreak(deps: Dependencies, playerId: number | undefined): StreakView {
  if (playerId === undefined) return { days: 0, longest: 0 };
  const [cleared, today] = [clearedDaysOf(deps.db, playerId), todayOf(deps)];
  const canStillClear = (day: string): boolean => day === today || day === closingGameOf(deps, playerId)?.day;
  let last = today;
  while (!cleared.has(last) && canStillClear(last)) last = shiftDay(last, -1);
  return { days: streakOf(cleared, last), longest: longestStreakOf(cleared) };
}

export function dailyStage({ db }: Dependencies, { player }: Visitor, day: string): DailyStage {
  const attempt = player && findDailyAttempt(db, day, player.id);
  if (!attempt) return "new";
  return attempt.finished ? "finished" : "begun";
}

/** The game that shows where a day stands. After a loss that is the try which cleared the board, or else the latest. */
export function latestTry(db: Db, attempt: StoredGame): StoredGame {
  const tries = attempt.day && attempt.status === "lost" ? laterTries(db, attempt) : [];
  const shown = tries.findLast(({ status }) => status === "won") ?? tries[0];
  return shown ? gameById(db, shown.id) : attempt;
}

function closingGameOf(deps: Dependencies, playerId: number): ClosingGame | undefined {
  const clock = clockOfDay(deps, shiftDay(todayOf(deps), -1));
  const attempt = isClosing(clock) ? findDailyAttempt(deps.db, clock.day, playerId) : undefined;
  if (!attempt || clearedDaysOf(deps.db, playerId).has(clock.day)) return undefined;
  const { publicId: id, status } = latestTry(deps.db, existingGame(deps, attempt.id));
  return { ...clock, id, finished: isOver(status) };
}

/** In the hour after midnight, the visitor's game on yesterday's board, unless they have cleared that board. */
export function closingGame(deps: Dependencies, { player }: Visitor): ClosingGame | undefined {
  return player && closingGameOf(deps, player.id);
}

export function dailyToday(deps: Dependencies): string {
  return todayOf(deps);
}

/** Whether a board is closed to the visitor for now: they did not begin it, and others are still finishing. */
export function mustWaitFor(deps: Dependencies, visitor: Visitor, day: string): boolean {
  return (
    day === shiftDay(todayOf(deps), -1) && isClosing(clockOfDay(deps, day)) && dailyStage(deps, visitor, day) === "new"
  );
}

export function dailyLeaderboard(
  deps: Dependencies,
  visitor: Visitor,
  day: string,
  from?: Cursor,
): DailyLeaderboardView {
  if (!isDailyDay(day, todayOf(deps))) throw new Refusal("unknownDay");
  return {
    clock: clockOfDay(deps, day),
    stage: dailyStage(deps, visitor, day),
    todayStage: dailyStage(deps, visitor, todayOf(deps)),
    page: readLeaderboard(deps, visitor, { ...BEST_TIMES, contest: dailyContest(day), from }),
    streak: dailyStreak(deps, visitor.player?.id),
  };
}
