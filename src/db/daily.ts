import { and, desc, eq, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { param, perDatabase } from "./database.ts";
import type { StoredBoard } from "./play/boards.ts";
import { attempts, boards, games, scores } from "./schema.ts";

const selectOfDay = perDatabase((db) =>
  db
    .select()
    .from(boards)
    .where(eq(boards.day, param("day")))
    .prepare(),
);

export function findDailyBoard(db: Db, day: string): StoredBoard | undefined {
  return selectOfDay(db).get({ day });
}

const selectAttempt = perDatabase((db) =>
  db
    .select({ id: games.publicId, finished: attempts.finished })
    .from(boards)
    .innerJoin(attempts, and(eq(attempts.boardId, boards.id), eq(attempts.playerId, param("playerId"))))
    .innerJoin(games, eq(games.id, attempts.gameId))
    .where(eq(boards.day, param("day")))
    .prepare(),
);

/** A player's one game on a day's board, by its public id. */
export function findDailyAttempt(db: Db, day: string, playerId: number): { id: string; finished: boolean } | undefined {
  return selectAttempt(db).get({ day, playerId });
}

const selectWonContests = perDatabase((db) =>
  db
    .select({ contest: scores.contest })
    .from(scores)
    .where(
      and(
        eq(scores.playerId, param("playerId")),
        eq(scores.hidden, false),
        // This range holds every name that begins with "daily/", because "0" is the character after "/".
        sql`${scores.contest} > 'daily/' and ${scores.contest} < 'daily0'`,
      ),
    )
    .orderBy(desc(scores.contest))
    .prepare(),
);

/** The days of a player's ranked daily wins, latest first. */
export function dailyWins(db: Db, playerId: number): string[] {
  return selectWonContests(db)
    .all({ playerId })
    .map(({ contest }) => contest.slice("daily/".length));
}
