import { and, desc, eq, lt, sql } from "drizzle-orm";
import { type Db, param, params, perDatabase } from "../database.ts";
import { matches, results } from "../schema.ts";
import type { Room } from "./rooms.ts";

export type Match = typeof matches.$inferSelect;
export type Result = typeof results.$inferSelect;

const RESULT_COLUMNS = ["matchId", "rank", "points", "opened", "percent", "finishMs", "number"] as const;

const statements = perDatabase((db) => ({
  ofRoom: db
    .select()
    .from(matches)
    .where(eq(matches.roomId, param("roomId")))
    .orderBy(desc(matches.number))
    .prepare(),
  ofRound: db
    .select()
    .from(results)
    .where(and(eq(results.roomId, param("id")), eq(results.round, param("round"))))
    .orderBy(results.racerId)
    .prepare(),
  totals: db
    .select({ racerId: results.racerId, points: sql<number>`sum(${results.points})` })
    .from(results)
    .where(eq(results.matchId, param("id")))
    .groupBy(results.racerId)
    .prepare(),
  won: db
    .select({ round: results.round })
    .from(results)
    .where(and(eq(results.racerId, param("racerId")), sql`rank = 1 and points > 1`))
    .prepare(),
  put: db
    .insert(results)
    .values(params("roomId", "round", "racerId", ...RESULT_COLUMNS))
    .onConflictDoUpdate({ target: [results.roomId, results.round, results.racerId], set: params(...RESULT_COLUMNS) })
    .prepare(),
}));

/** The latest first. */
export function matchesOf(db: Db, roomId: number): Match[] {
  return statements(db).ofRoom.all({ roomId });
}

export function insertMatch(db: Db, match: typeof matches.$inferInsert): Match {
  return db.insert(matches).values(match).returning().get();
}

export function updateMatch(db: Db, id: number, change: Partial<Match>): Match {
  return db.update(matches).set(change).where(eq(matches.id, id)).returning().get();
}

export function deleteMatchesBefore(db: Db, roomId: number, number: number): void {
  db.delete(matches)
    .where(and(eq(matches.roomId, roomId), lt(matches.number, number)))
    .run();
}

/** Of the room's latest round, best first. */
export function resultsOfRound(db: Db, { id, round }: Room): Result[] {
  return statements(db)
    .ofRound.all({ id, round })
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
}

export function resultsOfMatch(db: Db, { id }: Match): Result[] {
  return db
    .select()
    .from(results)
    .where(eq(results.matchId, id))
    .orderBy(results.round, results.rank, results.racerId)
    .all();
}

export function totalsOfMatch(db: Db, { id }: Match): Pick<Result, "racerId" | "points">[] {
  return statements(db).totals.all({ id });
}

/** Whether a player came first, ahead of someone, in a race that is still on record. */
export function hasWonRace(db: Db, racerId: number): boolean {
  return statements(db).won.get({ racerId }) !== undefined;
}

export function putResult(db: Db, result: Result): void {
  statements(db).put.run(result);
}
