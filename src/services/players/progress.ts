import type { Db } from "../../db/database.ts";
import { latestAtLevel } from "../../db/games/latest.ts";
import { totalsOf } from "../../db/games/totals.ts";
import { latestScores } from "../../db/players/history.ts";
import { bestTimeForEachBbbv, latestStudies } from "../../db/players/progress.ts";
import { calendarOf } from "../../db/site.ts";
import type { Run } from "../../rules/progress.ts";
import { coachingFor, type LossCause } from "../../rules/progress.ts";
import { contestOfBoard, LEVEL_CONTESTS } from "../../rules/scores.ts";
import { LEVELS } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { usualBoard } from "../drafts/drafts.ts";
import { runOf } from "../games/result.ts";
import { lessonsDone } from "../learn/lessons.ts";
import { studyRecentGames } from "../learn/studies.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { ProgressView } from "./visible.ts";

const GAMES_COUNTED = 100;

/** The latest losses that went far enough to tell a speed. Most expert games are lost, even by the best. */
function lossesIn(db: Db, playerId: number, contest: string): (Run & { at: number })[] {
  const [{ level, mode }] = LEVEL_CONTESTS.filter((each) => each.contest === contest);
  return latestAtLevel(db, playerId, { ...LEVELS[level], mode }, GAMES_COUNTED)
    .filter(({ status, unranked }) => status === "lost" && unranked === null)
    .map((game) => ({ ...runOf(game), at: game.movedAt }))
    .filter((run) => run.isSubstantial && run.ms > 0);
}

/** How the visitor is doing on one level: by default, the one that they played last. Null if they have played none. */
export async function showProgress(
  deps: Dependencies,
  visitor: Visitor,
  chosen?: string,
): Promise<ProgressView | null> {
  const { db } = deps;
  const { player } = visitor;
  const played = player ? totalsOf(db, player.id).map(({ category }) => category) : [];
  const contests = LEVEL_CONTESTS.filter(({ contest }) => played.includes(contest));
  if (!player || contests.length === 0) return null;
  const { isComplete } = await studyRecentGames(deps, visitor);

  const { size, mode } = usualBoard(deps, visitor);
  const contest =
    [chosen, contestOfBoard(size, mode)].find((wanted) => contests.some((each) => each.contest === wanted)) ??
    contests[0].contest;
  const calendar = calendarOf(db);
  const scores = latestScores(db, player.id, contest, GAMES_COUNTED, true).reverse();
  const wins = scores.map(({ ms, bbbv, clicks, at }) => ({ ms, bbbv, clicks, day: calendar.dayAt(at) }));
  const runs = [
    ...scores.map(({ ms, bbbv, at }) => ({ ms, bbbv, at, isWon: true })),
    ...lossesIn(db, player.id, contest),
  ]
    .sort((a, b) => a.at - b.at)
    .slice(-GAMES_COUNTED)
    .map(({ at, ...run }) => ({ ...run, day: calendar.dayAt(at) }));
  const studied = latestStudies(db, player.id, contest, GAMES_COUNTED);
  const lostBy = (cause: LossCause): number => studied.filter(({ verdict }) => verdict === cause).length;
  return {
    contests,
    contest,
    isComplete,
    wins,
    runs,
    recent: { games: studied.length, won: studied.filter(({ won }) => won).length },
    losses: {
      provableMine: lostBy("provableMine"),
      needlessGuess: lostBy("needlessGuess"),
      poorGuess: lostBy("poorGuess"),
      forcedGuess: lostBy("forcedGuess"),
    },
    bests: bestTimeForEachBbbv(db, player.id, contest),
    coaching: coachingFor(
      studied.flatMap(({ lesson }) => lesson ?? []),
      wins,
      { hasWon: wins.length > 0 || studied.some(({ won }) => won), done: lessonsDone(visitor) },
    ),
  };
}
