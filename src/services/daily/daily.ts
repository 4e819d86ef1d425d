import { dailyWins, findDailyAttempt } from "../../db/daily.ts";
import { DAY_MS, dayOf } from "../../rules/calendar.ts";
import { dailyContest, isDailyDay, isDailyOpen, shiftDay, streakOf } from "../../rules/daily.ts";
import { Refusal } from "../../rules/refusal.ts";
import { BEST_TIMES } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import { readLeaderboard } from "../scores/leaderboards.ts";
import type { Cursor } from "../scores/visible.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { ClosingGame, DailyLeaderboardView, DailyStage } from "./visible.ts";

/** The streak now. A day that the player can still win does not break it, and one that they cannot does. */
export function dailyStreak(deps: Dependencies, playerId: number | undefined): number {
  if (playerId === undefined) return 0;
  const now = deps.now();
  const won = dailyWins(deps.db, playerId);
  const canStillWin = (day: string): boolean => {
    if (won.includes(day) || !isDailyOpen(day, now)) return false;
    const attempt = findDailyAttempt(deps.db, day, playerId);
    return attempt ? !attempt.finished : day === dayOf(now);
  };
  let last = dayOf(now);
  while (canStillWin(last)) last = shiftDay(last, -1);
  return streakOf(won, last);
}

export function dailyStage({ db }: Dependencies, { player }: Visitor, day: string): DailyStage {
  const attempt = player && findDailyAttempt(db, day, player.id);
  if (!attempt) return "new";
  return attempt.finished ? "finished" : "begun";
}

/** In the hour after midnight, the visitor's game on yesterday's board, unless it has ended. */
export function closingGame(deps: Dependencies, { player }: Visitor): ClosingGame | undefined {
  const now = deps.now();
  const day = dayOf(now - DAY_MS);
  const attempt = player && isDailyOpen(day, now) ? findDailyAttempt(deps.db, day, player.id) : undefined;
  return attempt && !attempt.finished ? { id: attempt.id, day } : undefined;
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
  return {
    day,
    shownAt: now,
    stage: dailyStage(deps, visitor, day),
    page,
    streak: dailyStreak(deps, visitor.player?.id),
  };
}
