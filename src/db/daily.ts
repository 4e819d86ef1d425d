import { and, eq, sql } from "drizzle-orm";
import { isDailyOpen } from "../rules/daily.ts";
import { OUTCOMES } from "../rules/ranking.ts";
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
    .prepare(),
);

const selectHelpedWins = perDatabase((db) =>
  db
    .select({ day: boards.day, endedAt: games.movedAt })
    .from(attempts)
    .innerJoin(games, eq(games.id, attempts.gameId))
    .innerJoin(boards, eq(boards.id, attempts.boardId))
    .where(
      and(
        eq(attempts.playerId, param("playerId")),
        eq(attempts.outcome, OUTCOMES.indexOf("wonUnranked")),
        eq(games.unranked, "quickFlags"),
      ),
    )
    .prepare(),
);

/** The days that count for a player's streak, latest first: those of ranked wins, and of wins in time with quick flags. */
export function dailyWins(db: Db, playerId: number): string[] {
  const ranked = selectWonContests(db)
    .all({ playerId })
    .map(({ contest }) => contest.slice("daily/".length));
  const helped = selectHelpedWins(db)
    .all({ playerId })
    .flatMap(({ day, endedAt }) => (day && isDailyOpen(day, endedAt) ? [day] : []));
  return [...ranked, ...helped].sort().reverse();
}
