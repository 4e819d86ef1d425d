import { totalsOf } from "../../db/games/totals.ts";
import { latestScores } from "../../db/players/history.ts";
import { bestTimeForEachBbbv, latestStudies } from "../../db/players/progress.ts";
import { calendarOf } from "../../db/site.ts";
import { coachingFor, type LossCause } from "../../rules/progress.ts";
import { contestOfBoard, LEVEL_CONTESTS } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import { usualBoard } from "../drafts/drafts.ts";
import { lessonsDone } from "../learn/lessons.ts";
import { studyRecentGames } from "../learn/studies.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { ProgressView } from "./visible.ts";

const GAMES_COUNTED = 100;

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
  const wins = latestScores(db, player.id, contest, GAMES_COUNTED, true)
    .reverse()
    .map(({ ms, bbbv, clicks, at }) => ({ ms, bbbv, clicks, day: calendar.dayAt(at) }));
  const studied = latestStudies(db, player.id, contest, GAMES_COUNTED);
  const lostBy = (cause: LossCause): number => studied.filter(({ verdict }) => verdict === cause).length;
  return {
    contests,
    contest,
    isComplete,
    wins,
    recent: { games: studied.length, won: studied.filter(({ won }) => won).length },
    losses: {
      provableMine: lostBy("provableMine"),
      needlessGuess: lostBy("needlessGuess"),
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
