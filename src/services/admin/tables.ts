// Repairs the leaderboards after the owner's acts. No step remembers anything but what it stores, so a command and the
// server may take turns at one repair.

import { findPlayer } from "../../db/admin/moderation.ts";
import { pruneLeaderboards } from "../../db/admin/prune.ts";
import { countRankedPlayers, nextLeaderboard, nextRankedPlayer, recountRun } from "../../db/admin/rebuild.ts";
import { findRepair, noteRepair, type Repair, removeRepair } from "../../db/admin/repairs.ts";
import type { Db } from "../../db/database.ts";
import { enterScores, firstScoreSince, scoresAfter, shownScores } from "../../db/scores/scores.ts";
import { type Place, topOf, withdrawBests } from "../../db/scores/standings.ts";
import { calendarOf, todayOf } from "../../db/site.ts";
import { weekOf } from "../../rules/calendar.ts";
import type { Dependencies } from "../dependencies.ts";
import { inSlices, type Job } from "./slices.ts";

type Needs = Pick<Dependencies, "db" | "now">;

/** Each of these is about a millisecond of work. */
const [ROWS_AT_A_TIME, WINNERS_AT_A_TIME, DELETIONS_AT_A_TIME] = [40, 4, 200];

/** Notes that a player's rows may not agree with their scores, or with whether they are hidden. */
export function notePlayerRepair(db: Db, playerId: number): void {
  noteRepair(db, { of: "player", playerId, afterScore: 0 });
}

function isShown(db: Db, playerId: number): boolean {
  return findPlayer(db, playerId)?.hidden === false;
}

/** Gives true if there may be more. */
function withdrawSome(db: Db, playerId: number): boolean {
  return withdrawBests(db, playerId, ROWS_AT_A_TIME) === ROWS_AT_A_TIME;
}

function stepPlayer({ db, now }: Needs, repair: Repair & { of: "player" }): Repair | undefined {
  const { playerId, afterScore } = repair;
  if (!isShown(db, playerId)) return withdrawSome(db, playerId) ? repair : undefined;
  const some = shownScores(db, playerId, afterScore, ROWS_AT_A_TIME);
  enterScores(db, playerId, some, now());
  return some.length < ROWS_AT_A_TIME ? undefined : { ...repair, afterScore: some[some.length - 1].id };
}

function stepPeriods(deps: Needs, repair: Repair & { of: "periods" }): Repair | undefined {
  const { db, now } = deps;
  if (repair.stage === "empty") {
    // "!" sorts just after a space, so each range holds the leaderboards whose names begin with that word.
    if (["day", "week"].some((word) => pruneLeaderboards(db, `${word} `, `${word}!`, DELETIONS_AT_A_TIME) > 0))
      return repair;
    const first = firstScoreSince(db, calendarOf(db).startOf(weekOf(todayOf(deps))));
    return first === undefined ? undefined : { of: "periods", stage: "fill", afterScore: first - 1 };
  }
  const some = scoresAfter(db, repair.afterScore, WINNERS_AT_A_TIME);
  for (const score of some)
    if (!score.hidden && !score.held && isShown(db, score.playerId)) enterScores(db, score.playerId, [score], now());
  return some.length < WINNERS_AT_A_TIME ? undefined : { ...repair, afterScore: some[some.length - 1].id };
}

function stepAll({ db }: Needs, repair: Repair & { of: "all" }): Repair | undefined {
  const topAfter = (leaderboard: string): Place | undefined => {
    const name = nextLeaderboard(db, leaderboard);
    return name === undefined ? undefined : topOf(name);
  };
  const recountFrom = (start: Place | undefined): Repair | undefined => start && { of: "all", stage: "runs", start };
  if (repair.stage === "runs") return recountFrom(recountRun(db, repair.start) ?? topAfter(repair.start.leaderboard));

  const playerId = nextRankedPlayer(db, repair.afterPlayer);
  if (playerId === undefined) return recountFrom(topAfter(""));
  if (withdrawSome(db, playerId)) return repair;
  notePlayerRepair(db, playerId);
  return { ...repair, afterPlayer: playerId };
}

/** Does a little of a repair, and gives what is left of it. */
function step(deps: Needs, repair: Repair): Repair | undefined {
  switch (repair.of) {
    case "player":
      return stepPlayer(deps, repair);
    case "periods":
      return stepPeriods(deps, repair);
    case "all":
      return stepAll(deps, repair);
  }
}

/** Finishes every repair of one sort, whoever noted it. Players' repairs always go first, since a rebuild makes them. */
export function* repairing(deps: Needs, sort: Repair["of"]): Job {
  const { db } = deps;
  const next = (): Repair | undefined => findRepair(db, "player") ?? findRepair(db, sort);
  for (let repair = next(); repair; repair = next()) {
    const left = step(deps, repair);
    if (left) noteRepair(db, left);
    else removeRepair(db, repair);
    yield;
  }
}

/** Makes every leaderboard afresh from the scores, a player at a time, and returns how many players there were. */
export async function rebuildTables(deps: Needs): Promise<number> {
  const players = countRankedPlayers(deps.db);
  function* job(): Job {
    noteRepair(deps.db, { of: "all", stage: "players", afterPlayer: 0 });
    yield* repairing(deps, "all");
  }
  await inSlices(deps.db, job());
  return players;
}
