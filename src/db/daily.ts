import { and, between, eq, gte } from "drizzle-orm";
import type { Grade } from "../rules/daily.ts";
import { dailyContest, dayOfContest, gradeOf } from "../rules/daily.ts";
import type { Db } from "./database.ts";
import { param, params, perDatabase } from "./database.ts";
import type { StoredBoard } from "./play/boards.ts";
import { attempts, boards, clearedDays, games, scores } from "./schema.ts";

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

const selectGrade = perDatabase((db) =>
  db
    .select({ grade: boards.grade })
    .from(boards)
    .where(eq(boards.day, param("day")))
    .prepare(),
);

/** The grade that a day's board has, or will have once it is drawn. */
export function gradeOfDay(db: Db, day: string): Grade | null {
  const board = selectGrade(db).get({ day });
  return board ? board.grade : gradeOf(day);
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

export function hasDailyBoardSince(db: Db, day: string): boolean {
  return db.select({ id: boards.id }).from(boards).where(gte(boards.day, day)).get() !== undefined;
}

const statements = perDatabase((db) => ({
  clear: db.insert(clearedDays).values(params("playerId", "day")).onConflictDoNothing().prepare(),
  cleared: db
    .select({ day: clearedDays.day })
    .from(clearedDays)
    .where(eq(clearedDays.playerId, param("playerId")))
    .prepare(),
  wins: db
    .select({ contest: scores.contest, ms: scores.ms })
    .from(scores)
    .where(
      and(
        eq(scores.playerId, param("playerId")),
        between(scores.contest, param("first"), param("last")),
        eq(scores.hidden, false),
      ),
    )
    .prepare(),
}));

export function markCleared(db: Db, playerId: number, day: string): void {
  statements(db).clear.run({ playerId, day });
}

export function clearedDaysOf(db: Db, playerId: number): Set<string> {
  return new Set(
    statements(db)
      .cleared.all({ playerId })
      .map(({ day }) => day),
  );
}

/** The times of a player's ranked wins from one day to another, by day. A held one counts, and a hidden one does not. */
export function dailyTimesOf(db: Db, playerId: number, first: string, last: string): Map<string | undefined, number> {
  const wins = statements(db).wins.all({ playerId, first: dailyContest(first), last: dailyContest(last) });
  return new Map(wins.map(({ contest, ms }) => [dayOfContest(contest), ms]));
}
