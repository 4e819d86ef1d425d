import { and, count, countDistinct, gt, min, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { bests, runs, scores } from "../schema.ts";
import { type Place, placed } from "../scores/standings.ts";

/** Half of the longest run, as after a split. */
const RUN = 256;

export function countRankedPlayers(db: Db): number {
  return (
    db
      .select({ players: countDistinct(scores.playerId) })
      .from(scores)
      .get()?.players ?? 0
  );
}

/** The next player who has a score or a row in a leaderboard. A row may have outlived its player. */
export function nextRankedPlayer(db: Db, after: number): number | undefined {
  const next = [scores, bests].flatMap(
    (table) =>
      db
        .select({ id: min(table.playerId) })
        .from(table)
        .where(gt(table.playerId, after))
        .get()?.id ?? [],
  );
  return next.length > 0 ? Math.min(...next) : undefined;
}

export function nextLeaderboard(db: Db, after: string): string | undefined {
  const next = [bests, runs].flatMap(
    (table) =>
      db
        .select({ name: min(table.leaderboard) })
        .from(table)
        .where(gt(table.leaderboard, after))
        .get()?.name ?? [],
  );
  return next.sort()[0];
}

/** Counts one run afresh, and returns the place at which the next begins. */
export function recountRun(db: Db, start: Place): Place | undefined {
  const next = db
    .select({ leaderboard: bests.leaderboard, value: bests.value, scoreId: bests.scoreId })
    .from(bests)
    .where(placed(bests, ">="))
    .orderBy(bests.value, bests.scoreId)
    .limit(1)
    .offset(RUN)
    .get(start);
  const isUpToNext = next && sql`(${runs.value}, ${runs.scoreId}) <= (${next.value}, ${next.scoreId})`;
  db.delete(runs)
    .where(and(placed(runs, ">="), isUpToNext))
    .run(start);
  const length = next
    ? RUN
    : (db.select({ rows: count() }).from(bests).where(placed(bests, ">=")).get(start)?.rows ?? 0);
  // Until it has been counted too, the next run keeps a new win from being added to this one.
  const counted = [start, next].flatMap((place) => (place && length > 0 ? { ...place, length } : []));
  if (counted.length > 0) db.insert(runs).values(counted).run();
  return next;
}
