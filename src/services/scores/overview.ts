import { latestScores, listFrom } from "../../db/scores/scores.ts";
import { findBest, topOf } from "../../db/scores/standings.ts";
import { todayOf } from "../../db/site.ts";
import {
  allTimeName,
  BEST_TIMES,
  LEVEL_CONTESTS,
  leaderboardName,
  levelContest,
  PERIODS,
  type Period,
} from "../../rules/scores.ts";
import type { Mode } from "../../rules/size.ts";
import { LEVEL_NAMES, MODES } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { publicNames } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { bestOf, readLeaderboard } from "./leaderboards.ts";
import type { OverviewView, PersonalBest } from "./visible.ts";

const [TOP_ROWS, LATEST_ROWS, SCORES_READ] = [5, 6, 200];
/** A table of this many looks alive. */
const LIVELY_ROWS = 3;

/** How many rows each level would show. */
function rowCounts(deps: Dependencies, mode: Mode, period: Period): number[] {
  const [{ db }, today] = [deps, todayOf(deps)];
  return LEVEL_NAMES.map((level) => {
    const leaderboard = leaderboardName(levelContest(level, mode), { ...BEST_TIMES, period }, today);
    return listFrom(db, topOf(leaderboard), TOP_ROWS).length;
  });
}

/** The visitor's usual mode if they have a place in it, and otherwise the one with more to show. */
function modeFor(deps: Dependencies, { player }: Visitor, usual: Mode): Mode {
  if (player && LEVEL_NAMES.some((level) => bestOf(deps, player.id, levelContest(level, usual)))) return usual;
  const rowsIn = (mode: Mode): number => rowCounts(deps, mode, "all").reduce((sum, count) => sum + count);
  return MODES.find((mode) => mode !== usual && rowsIn(mode) > rowsIn(usual)) ?? usual;
}

/** The shortest period in which every level looks alive, or at least has all the people that it ever had. */
function periodFor(deps: Dependencies, mode: Mode): Period {
  const ever = rowCounts(deps, mode, "all");
  if (ever.every((count) => count === 0)) return "all";
  const isLively = (period: Period): boolean =>
    rowCounts(deps, mode, period).every((count, index) => count >= Math.min(LIVELY_ROWS, ever[index]));
  return PERIODS.find(isLively) ?? "all";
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

export function showOverview(deps: Dependencies, visitor: Visitor, usualMode: Mode): OverviewView {
  const mode = modeFor(deps, visitor, usualMode);
  const period = periodFor(deps, mode);
  const levels = LEVEL_NAMES.map((level) => ({
    level,
    page: readLeaderboard(deps, visitor, { ...BEST_TIMES, period, contest: levelContest(level, mode) }, TOP_ROWS),
  }));
  return { mode, period, levels, latest: latestBests(deps) };
}
