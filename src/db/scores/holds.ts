import { and, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import type { PastWin } from "../../rules/fair-play.ts";
import { type Db, param, perDatabase } from "../database.ts";
import { games, scores } from "../schema.ts";
import type { Score } from "./scores.ts";

const limit = sql.placeholder("limit");
const ofPlayer = eq(scores.playerId, param("playerId"));
const pastWin = { held: scores.held, hidden: scores.hidden, signals: scores.signals };
// SQLite uses a partial index only for a condition that is spelt as the index's own.
const isHeld = sql`held`;
// The bound on the id makes SQLite search the partial index, where it would otherwise plan a scan of it.
const isUnchecked = and(sql`instr(signals, 'unchecked')`, gt(scores.id, 0));

const selectHeld = (db: Db, inContest?: SQL) =>
  db
    .select({ score: scores, gameId: games.publicId })
    .from(scores)
    .innerJoin(games, eq(games.id, scores.gameId))
    .where(and(ofPlayer, inContest, isHeld, eq(scores.hidden, false)));

const statements = perDatabase((db) => ({
  latestWins: db.select(pastWin).from(scores).where(ofPlayer).orderBy(desc(scores.id)).limit(limit).prepare(),
  firstWin: db.select({ at: scores.at }).from(scores).where(ofPlayer).orderBy(scores.id).limit(1).prepare(),
  ofSource: db
    .select({ playerId: scores.playerId, held: scores.held, signals: scores.signals })
    .from(scores)
    .where(and(eq(scores.source, param("source")), gt(scores.at, param("since"))))
    .orderBy(desc(scores.at))
    .limit(limit)
    .prepare(),
  held: selectHeld(db, eq(scores.contest, param("contest")))
    .orderBy(scores.ms)
    .limit(limit)
    .prepare(),
  anyHeld: selectHeld(db).orderBy(scores.contest, scores.ms).limit(limit).prepare(),
  unchecked: db
    .select({ id: scores.id, source: scores.source })
    .from(scores)
    .where(isUnchecked)
    .orderBy(desc(scores.id))
    .limit(limit)
    .prepare(),
  shownUnchecked: db
    .select({ id: scores.id })
    .from(scores)
    .where(and(isUnchecked, eq(scores.held, false)))
    .orderBy(scores.id)
    .limit(limit)
    .prepare(),
  byId: db
    .select()
    .from(scores)
    .where(eq(scores.id, param("id")))
    .prepare(),
  setHold: db
    .update(scores)
    .set({ held: param("held"), signals: param("signals") })
    .where(eq(scores.id, param("id")))
    .prepare(),
}));

export function latestWins(db: Db, playerId: number, limit: number): PastWin[] {
  return statements(db).latestWins.all({ playerId, limit });
}

export function firstWinAt(db: Db, playerId: number): number | undefined {
  return statements(db).firstWin.get({ playerId })?.at;
}

export function winsOfSource(
  db: Db,
  query: { source: string; since: number; limit: number },
): Pick<Score, "playerId" | "held" | "signals">[] {
  return statements(db).ofSource.all(query);
}

export interface HeldScore {
  readonly score: Score;
  /** The game's public id. */
  readonly gameId: string;
}

/** A player's held scores, in one contest or in all, with each contest's fastest first. */
export function heldScores(db: Db, playerId: number, limit: number, contest?: string): HeldScore[] {
  const { held, anyHeld } = statements(db);
  return contest ? held.all({ playerId, contest, limit }) : anyHeld.all({ playerId, limit });
}

/** Among the latest `limit` scores that the solver has yet to check, the oldest from each source. */
export function nextUnchecked(db: Db, limit: number): number[] {
  const latestFirst = statements(db).unchecked.all({ limit });
  return [...new Map(latestFirst.map(({ source, id }) => [source, id])).values()];
}

export function shownUnchecked(db: Db, limit: number): number[] {
  return statements(db)
    .shownUnchecked.all({ limit })
    .map(({ id }) => id);
}

export function findScore(db: Db, id: number): Score | undefined {
  return statements(db).byId.get({ id });
}

/** Changes only the score's row. The leaderboards are the caller's to keep in step. */
export function setHold(db: Db, { id, held, signals }: Pick<Score, "id" | "held" | "signals">): void {
  statements(db).setHold.run({ id, held: Number(held), signals });
}
