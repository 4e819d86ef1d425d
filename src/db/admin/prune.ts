import { and, eq, gt, gte, inArray, isNotNull, lt, notExists, or, type SQL, sql } from "drizzle-orm";
import type { Status } from "../../rules/cell.ts";
import type { Db } from "../database.ts";
import { eraseGames } from "../players/erase.ts";
import { attempts, bests, boards, clearedDays, games, members, players, runs, seats, totals } from "../schema.ts";
import { deletePlayers } from "../visitors/players.ts";

/** Deletes a batch of games of one status that were last moved before an instant. Never a ranked win. */
export function pruneGames(db: Db, status: Status, before: number): number {
  // The index is on the clock's zero, which is about when the game began, and which moves do not rewrite.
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
  return eraseGames(db, and(isOld, isUnranked, isNoChallenge));
}

/** Looks at up to `limit` challenges made before an instant, and deletes those that nobody took up. Returns how many it saw. */
export function pruneChallenges(db: Db, before: number, limit: number): number {
  const due = db.select({ id: boards.id }).from(boards).where(lt(boards.offeredAt, before)).limit(limit).all();
  const isDue = inArray(
    boards.id,
    due.map(({ id }) => id),
  );
  db.delete(boards)
    .where(and(isDue, notExists(db.select({ id: games.id }).from(games).where(eq(games.boardId, boards.id)))))
    .run();
  db.update(boards).set({ offeredAt: null }).where(isDue).run();
  return due.length;
}

/**
 * Looks at up to `limit` players who were last looked at before `blankBefore`, and deletes those who have no game, seat,
 * room, cleared day or win, and have been away for long enough. Returns how many it saw.
 */
export function prunePlayers(
  db: Db,
  ages: { now: number; blankBefore: number; idleBefore: number },
  limit: number,
): number {
  const due = db
    .select({ id: players.id })
    .from(players)
    .where(lt(players.keptAt, ages.blankBefore))
    .limit(limit)
    .all();
  const isDue = inArray(
    players.id,
    due.map(({ id }) => id),
  );
  const hasNo = (
    table: typeof games | typeof seats | typeof members | typeof totals | typeof clearedDays,
    condition?: SQL,
  ): SQL =>
    notExists(
      db
        .select({ id: table.playerId })
        .from(table)
        .where(and(eq(table.playerId, players.id), condition)),
    );
  const isBlank = and(hasNo(totals), sql`not named and not hidden and settings = '{}' and secret_link_hash is null`);
  const isAway = or(lt(players.activeAt, ages.idleBefore), and(isBlank, lt(players.activeAt, ages.blankBefore)));
  const hasNothing = and(
    hasNo(games),
    hasNo(seats),
    hasNo(members),
    hasNo(clearedDays),
    hasNo(totals, gt(totals.won, 0)),
  );
  deletePlayers(db, and(isDue, isAway, hasNothing));
  db.update(players).set({ keptAt: ages.now }).where(isDue).run();
  return due.length;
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
