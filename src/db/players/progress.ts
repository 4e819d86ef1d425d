import { and, desc, eq, gt, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { param, perDatabase } from "../database.ts";
import { games, scores, studies } from "../schema.ts";

const statements = perDatabase((db) => ({
  nextBest: db
    .select({ bbbv: scores.bbbv, ms: scores.ms, gameId: games.publicId })
    .from(scores)
    .innerJoin(games, eq(games.id, scores.gameId))
    .where(
      and(
        eq(scores.playerId, param("playerId")),
        eq(scores.contest, param("contest")),
        gt(scores.bbbv, param("after")),
        eq(scores.hidden, false),
      ),
    )
    .orderBy(scores.bbbv, scores.ms)
    .prepare(),
  studies: db
    .select({ won: studies.won, verdict: studies.verdict, lesson: studies.lesson })
    .from(studies)
    .where(and(eq(studies.playerId, param("playerId")), eq(studies.contest, param("contest"))))
    .orderBy(desc(studies.gameId))
    .limit(sql.placeholder("limit"))
    .prepare(),
}));

/** It steps through the index from one 3BV to the next, so many wins cost no more than few. */
export function bestTimeForEachBbbv(
  db: Db,
  playerId: number,
  contest: string,
): { bbbv: number; ms: number; gameId: string }[] {
  const next = (after: number) => statements(db).nextBest.get({ playerId, contest, after });
  const bests = [];
  for (let best = next(0); best; best = next(best.bbbv)) bests.push(best);
  return bests;
}

export function latestStudies(
  db: Db,
  playerId: number,
  contest: string,
  limit: number,
): Pick<typeof studies.$inferSelect, "won" | "verdict" | "lesson">[] {
  return statements(db).studies.all({ playerId, contest, limit });
}
