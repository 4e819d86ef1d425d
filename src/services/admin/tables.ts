import { findPlayer } from "../../db/admin/moderation.ts";
import { nextLeaderboard, nextRankedPlayer, recountRun } from "../../db/admin/rebuild.ts";
import type { Db } from "../../db/database.ts";
import { enterScores, shownScores } from "../../db/scores/scores.ts";
import { type Place, topOf, withdrawBests } from "../../db/scores/standings.ts";
import type { Dependencies } from "../dependencies.ts";
import { inSlices, type Job } from "./slices.ts";

const ROWS_AT_A_TIME = 40;

export function* withdrawPlayer(db: Db, playerId: number): Job {
  while (withdrawBests(db, playerId, ROWS_AT_A_TIME) === ROWS_AT_A_TIME) yield;
}

/** Offers each of a player's shown scores to the leaderboards. What it reads it enters at once, so it cannot go stale. */
export function* enterPlayer({ db, now }: Pick<Dependencies, "db" | "now">, playerId: number): Job {
  for (let after = 0; findPlayer(db, playerId)?.hidden === false; yield) {
    const some = shownScores(db, playerId, after, ROWS_AT_A_TIME);
    enterScores(db, playerId, some, now());
    if (some.length < ROWS_AT_A_TIME) return;
    after = some[some.length - 1].id;
  }
}

function* rebuild(deps: Pick<Dependencies, "db" | "now">): Job<number> {
  const { db } = deps;
  let players = 0;
  for (let id = nextRankedPlayer(db, 0); id !== undefined; id = nextRankedPlayer(db, id), players++) {
    yield* withdrawPlayer(db, id);
    yield* enterPlayer(deps, id);
    yield;
  }
  for (let name = nextLeaderboard(db, ""); name !== undefined; name = nextLeaderboard(db, name)) {
    for (let start: Place | undefined = topOf(name); start; yield) start = recountRun(db, start);
  }
  return players;
}

/** Makes every leaderboard afresh from the scores, a player at a time, and returns how many players there were. */
export function rebuildTables(deps: Pick<Dependencies, "db" | "now">): Promise<number> {
  return inSlices(deps.db, rebuild(deps));
}
