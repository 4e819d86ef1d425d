import { findDailyAttempt, gradeOfDay } from "../../db/daily.ts";
import { findOwnBest, latestScores, listFrom } from "../../db/scores/scores.ts";
import { findBest, topOf } from "../../db/scores/standings.ts";
import { todayOf } from "../../db/site.ts";
import { dailyContest } from "../../rules/daily.ts";
import {
  allTimeName,
  BEST_TIMES,
  LEVEL_CONTESTS,
  leaderboardName,
  levelContest,
  PERIODS,
  type Period,
} from "../../rules/scores.ts";
import type { Level, Mode } from "../../rules/size.ts";
import { LEVEL_NAMES, MODES } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { publicNames } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { readLeaderboard } from "./leaderboards.ts";
import type { LeaderboardPage, OverviewView, PersonalBest } from "./visible.ts";

const [TOP_ROWS, LATEST_ROWS, SCORES_READ] = [5, 6, 200];
/** A table of this many looks alive. */
const LIVELY_ROWS = 3;

/** How many rows a level would show. */
function rowCount(deps: Dependencies, level: Level, mode: Mode, period: Period): number {
  const leaderboard = leaderboardName(levelContest(level, mode), { ...BEST_TIMES, period }, todayOf(deps));
  return listFrom(deps.db, topOf(leaderboard), TOP_ROWS).length;
}

/** A mode in which the visitor has a time comes first, and then the one with most to show. A tie goes to `usual`. */
function choiceFor(
  deps: Dependencies,
  { player }: Visitor,
  level: Level,
  usual: Mode,
): { mode: Mode; isOwn: boolean; rows: number } {
  const choices = [usual, ...MODES.filter((mode) => mode !== usual)].map((mode) => ({
    mode,
    isOwn: player !== undefined && findOwnBest(deps.db, player.id, levelContest(level, mode)) !== undefined,
    rows: rowCount(deps, level, mode, "all"),
  }));
  return choices.find(({ isOwn, rows }) => isOwn && rows > 0) ?? choices.toSorted((a, b) => b.rows - a.rows)[0];
}

/** The shortest period in which a level looks alive, or at least has all the people that it ever had. */
function periodFor(deps: Dependencies, level: Level, mode: Mode, rowsEver: number): Period {
  const isLively = (period: Period): boolean => rowCount(deps, level, mode, period) >= Math.min(LIVELY_ROWS, rowsEver);
  return (rowsEver > 0 && PERIODS.find(isLively)) || "all";
}

/** It goes by the leaderboards, so a held or hidden score is never among them. */
function latestBests({ db, now }: Dependencies): PersonalBest[] {
  const nameOf = publicNames(db);
  const found: PersonalBest[] = [];
  for (const { id, playerId, contest } of latestScores(db, SCORES_READ)) {
    const board = LEVEL_CONTESTS.find((each) => each.contest === contest);
    const best = board && findBest(db, playerId, allTimeName(contest));
    if (!board || best?.scoreId !== id) continue;
    const [row] = listFrom(db, best, 1);
    const { level, mode } = board;
    found.push({
      level,
      mode,
      name: nameOf(row),
      gameId: row.gamePublicId,
      ms: row.ms,
      agoMs: Math.max(0, now() - row.at),
    });
    if (found.length === LATEST_ROWS) break;
  }
  return found;
}

/** The visitor's own levels come first, and those with nobody last. */
export function showOverview(deps: Dependencies, visitor: Visitor, usualMode: Mode): OverviewView {
  const [{ db }, { player }, today] = [deps, visitor, todayOf(deps)];
  const pageOf = (contest: string, period: Period): LeaderboardPage =>
    readLeaderboard(deps, visitor, { ...BEST_TIMES, period, contest }, TOP_ROWS);
  const levels = LEVEL_NAMES.map((level) => ({ level, ...choiceFor(deps, visitor, level, usualMode) }))
    .sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || Math.sign(b.rows) - Math.sign(a.rows))
    .map(({ level, mode, rows }) => {
      const period = periodFor(deps, level, mode, rows);
      return { level, mode, period, page: pageOf(levelContest(level, mode), period) };
    });
  const isPlayed = player !== undefined && findDailyAttempt(db, today, player.id)?.finished === true;
  const daily = { grade: gradeOfDay(db, today), page: pageOf(dailyContest(today), "all"), isPlayed };
  return { daily, levels, latest: latestBests(deps) };
}
