import { and, eq, gte, inArray, isNotNull, lt, notExists, sql } from "drizzle-orm";
import type { Status } from "../../rules/cell.ts";
import type { Db } from "../database.ts";
import { eraseGames } from "../players/erase.ts";
import { attempts, bests, boards, games, runs } from "../schema.ts";

/** Deletes up to `limit` games of one status that were last moved before an instant. Never a ranked win. */
export function pruneGames(db: Db, status: Status, before: number, limit: number): number {
  // The index is on the clock's zero, which is no later than the last move, and which moves do not rewrite.
  const isOld = and(eq(games.status, status), lt(games.clockZero, before), lt(games.movedAt, before));
  const isUnranked = sql`(status <> 'won' or unranked is not null)`;
  // Such a game is a row of a leaderboard, and the proof that its player has had their one attempt.
  const isNoChallenge = notExists(
    db
      .select({ id: boards.id })
      .from(attempts)
      .innerJoin(boards, eq(boards.id, attempts.boardId))
      .where(and(eq(attempts.gameId, games.id), isNotNull(boards.challenge))),
  );
  const ids = db
    .select({ id: games.id })
    .from(games)
    .where(and(isOld, isUnranked, isNoChallenge))
    .limit(limit)
    .all();
  return ids.length > 0
    ? eraseGames(
        db,
        inArray(
          games.id,
          ids.map(({ id }) => id),
        ),
      )
    : 0;
}

/** Deletes up to `limit` rows of the leaderboards whose names lie in a range. */
export function pruneLeaderboards(db: Db, from: string, before: string, limit: number): number {
  for (const source of [bests, runs]) {
    const rows = db
      .select({ id: sql`rowid` })
      .from(source)
      .where(and(gte(source.leaderboard, from), lt(source.leaderboard, before)))
      .limit(limit);
    const { changes } = db.delete(source).where(inArray(sql`rowid`, rows)).run();
    if (changes > 0) return changes;
  }
  return 0;
}
