// A player's own past, for their page and their download.

import { and, desc, eq, lt, lte, notInArray, sql } from "drizzle-orm";
import { EXPLODED, type Status } from "../../rules/cell.ts";
import { type Db, param, perDatabase } from "../database.ts";
import { games, scores, seats, tombstones } from "../schema.ts";
import type { Score } from "../scores/scores.ts";

export type GameSummary = Pick<
  typeof games.$inferSelect,
  "id" | "publicId" | "kind" | "width" | "height" | "mines" | "mode" | "status" | "elapsedMs" | "movedAt" | "unranked"
> & {
  /** Whether it ended with neither a win nor a mine: a race that ran out of time, or a file that stops short. */
  readonly isStopped: boolean;
};

const { id, publicId, kind, width, height, mines, mode, status, elapsedMs, movedAt, unranked } = games;
// The cells tell this as well as the log does, which can be far longer.
const isStopped =
  sql`case ${status} when 'lost' then instr(${games.cells}, ${Buffer.of(EXPLODED)}) = 0 else 0 end`.mapWith(Boolean);
const summary = { id, publicId, kind, width, height, mines, mode, status, elapsedMs, movedAt, unranked, isStopped };
const limit = sql.placeholder("limit");
const isRanked = and(eq(scores.playerId, param("playerId")), eq(scores.hidden, false));

const statements = perDatabase((db) => ({
  games: db
    .select(summary)
    .from(games)
    .where(and(eq(games.playerId, param("playerId")), lt(games.id, param("before"))))
    .orderBy(desc(games.id))
    .limit(limit)
    .prepare(),
  gamesOfStatus: db
    .select(summary)
    .from(games)
    .where(and(eq(games.playerId, param("playerId")), eq(games.status, param("status")), lt(games.id, param("before"))))
    .orderBy(desc(games.id))
    .limit(limit)
    .prepare(),
  seatedGames: db
    .select(summary)
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(
      and(
        eq(seats.playerId, param("playerId")),
        lt(seats.gameId, param("before")),
        notInArray(games.playerId, db.select().from(tombstones)),
      ),
    )
    .orderBy(desc(seats.gameId))
    .limit(limit)
    .prepare(),
  rankedGames: db
    .select(summary)
    .from(scores)
    .innerJoin(games, eq(games.id, scores.gameId))
    .where(and(isRanked, eq(scores.held, false)))
    .orderBy(desc(scores.id))
    .limit(limit)
    .prepare(),
  scores: db
    .select()
    .from(scores)
    .where(and(isRanked, lte(scores.held, param("withHeld")), eq(scores.contest, param("contest"))))
    .orderBy(desc(scores.id))
    .limit(limit)
    .prepare(),
}));

/**
 * The games that a player began or had a seat in. A host has both, so each index is read to the limit and they are
 * merged. `statuses` narrows those that they began, which are nearly all of them.
 */
export function latestGames(
  db: Db,
  playerId: number,
  limit: number,
  before = Number.MAX_SAFE_INTEGER,
  statuses?: readonly Status[],
): GameSummary[] {
  const { games, gamesOfStatus, seatedGames } = statements(db);
  const range = { playerId, limit, before };
  const begun = statuses?.flatMap((status) => gamesOfStatus.all({ ...range, status })) ?? games.all(range);
  const found = [...begun, ...seatedGames.all(range)];
  const distinct = new Map(found.map((game) => [game.id, game]));
  return [...distinct.values()].sort((a, b) => b.id - a.id).slice(0, limit);
}

export function latestRankedGames(db: Db, playerId: number, limit: number): GameSummary[] {
  return statements(db).rankedGames.all({ playerId, limit });
}

/** Held ones are for the player's own pages. */
export function latestScores(db: Db, playerId: number, contest: string, limit: number, withHeld: boolean): Score[] {
  return statements(db).scores.all({ playerId, contest, limit, withHeld: Number(withHeld) });
}
