import { and, count, desc, eq, type SQL, sql, sum } from "drizzle-orm";
import { type Db, param, params, perDatabase } from "../database.ts";
import { bests, runs } from "../schema.ts";

/**
 * Counting the rows above a player would take longer as a leaderboard grows. So each leaderboard is cut into runs that know
 * their length, and a rank is the sum of the earlier runs plus a count within one run.
 */
const MAX_RUN = 512;

/** A position in a leaderboard. */
export type Place = { readonly leaderboard: string; readonly value: number; readonly scoreId: number };

/** The rows of one leaderboard that stand in `relation` to the place given as parameters. */
export function placed(source: typeof bests | typeof runs, relation: "<" | "<=" | "=" | ">" | ">="): SQL {
  const key = sql`(${source.value}, ${source.scoreId})`;
  return sql`${source.leaderboard} = ${param("leaderboard")} and ${key} ${sql.raw(relation)} (${param("value")}, ${param("scoreId")})`;
}

export function topOf(leaderboard: string): Place {
  return { leaderboard, value: Number.MIN_SAFE_INTEGER, scoreId: 0 };
}

const placeColumns = { leaderboard: bests.leaderboard, value: bests.value, scoreId: bests.scoreId };
const isPlayers = and(eq(bests.playerId, param("playerId")), eq(bests.leaderboard, param("leaderboard")));

const statements = perDatabase((db) => ({
  best: db.select(placeColumns).from(bests).where(isPlayers).prepare(),
  someBests: db
    .select(placeColumns)
    .from(bests)
    .where(eq(bests.playerId, param("playerId")))
    .limit(sql.placeholder("limit"))
    .prepare(),
  insertBest: db
    .insert(bests)
    .values(params("playerId", "leaderboard", "value", "scoreId"))
    .prepare(),
  deleteBest: db.delete(bests).where(isPlayers).prepare(),
  runAround: db.select().from(runs).where(placed(runs, "<=")).orderBy(desc(runs.value), desc(runs.scoreId)).prepare(),
  putRun: db
    .insert(runs)
    .values(params("leaderboard", "value", "scoreId", "length"))
    .onConflictDoUpdate({ target: [runs.leaderboard, runs.value, runs.scoreId], set: params("length") })
    .prepare(),
  deleteRun: db.delete(runs).where(placed(runs, "=")).prepare(),
  middleOfRun: db
    .select(placeColumns)
    .from(bests)
    .where(placed(bests, ">="))
    .orderBy(bests.value, bests.scoreId)
    .limit(1)
    .offset(MAX_RUN / 2)
    .prepare(),
  inEarlierRuns: db
    .select({ rows: sum(runs.length).mapWith(Number) })
    .from(runs)
    .where(placed(runs, "<"))
    .prepare(),
  earlierInRun: db
    .select({ rows: count() })
    .from(bests)
    .where(and(placed(bests, ">="), sql`(${bests.value}, ${bests.scoreId}) < (${param("toValue")}, ${param("toId")})`))
    .prepare(),
}));

function runAround(db: Db, place: Place): Place & { length: number } {
  return statements(db).runAround.get(place) ?? { ...topOf(place.leaderboard), length: 0 };
}

/** The rank, from 1, of the row at `place`, or of a row that were put there. */
export function rankAt(db: Db, place: Place): number {
  const { inEarlierRuns, earlierInRun } = statements(db);
  const run = runAround(db, place);
  const within = earlierInRun.get({ ...run, toValue: place.value, toId: place.scoreId })?.rows ?? 0;
  return (inEarlierRuns.get(run)?.rows ?? 0) + within + 1;
}

export function lengthOf(db: Db, leaderboard: string): number {
  return rankAt(db, { leaderboard, value: Number.MAX_SAFE_INTEGER, scoreId: 0 }) - 1;
}

export function findBest(db: Db, playerId: number, leaderboard: string): Place | undefined {
  return statements(db).best.get({ playerId, leaderboard });
}

/** Makes `place` the player's row in its leaderboard, unless the row they have is as good. */
export function offerBest(db: Db, playerId: number, place: Place): void {
  const { insertBest, putRun, middleOfRun } = statements(db);
  const current = findBest(db, playerId, place.leaderboard);
  if (current && (current.value - place.value || current.scoreId - place.scoreId) <= 0) return;
  if (current) removeBest(db, playerId, current);
  insertBest.run({ playerId, ...place });

  const run = runAround(db, place);
  const middle = run.length >= MAX_RUN ? middleOfRun.get(run) : undefined;
  if (middle) putRun.run({ ...middle, length: run.length + 1 - MAX_RUN / 2 });
  putRun.run({ ...run, length: middle ? MAX_RUN / 2 : run.length + 1 });
}

export function removeBest(db: Db, playerId: number, place: Place): void {
  const { deleteBest, deleteRun, putRun } = statements(db);
  deleteBest.run({ playerId, leaderboard: place.leaderboard });
  const run = runAround(db, place);
  if (run.length > 1) putRun.run({ ...run, length: run.length - 1 });
  else deleteRun.run(run);
}

/** Takes a player out of up to `limit` leaderboards, and returns how many. */
export function withdrawBests(db: Db, playerId: number, limit: number): number {
  const places = statements(db).someBests.all({ playerId, limit });
  for (const place of places) removeBest(db, playerId, place);
  return places.length;
}

/** The rows in which a score is its player's best. */
export function placesOfScore(db: Db, playerId: number, scoreId: number): Place[] {
  const isOfScore = and(eq(bests.playerId, playerId), eq(bests.scoreId, scoreId));
  return db.select(placeColumns).from(bests).where(isOfScore).all();
}
