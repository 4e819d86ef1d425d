import { and, eq } from "drizzle-orm";
import { type Db, param, params, perDatabase } from "../database.ts";
import { attempts } from "../schema.ts";

export type Attempt = typeof attempts.$inferSelect;

const isAttempt = and(eq(attempts.boardId, param("boardId")), eq(attempts.playerId, param("playerId")));

const statements = perDatabase((db) => ({
  select: db.select().from(attempts).where(isAttempt).prepare(),
  insert: db
    .insert(attempts)
    .values(params("boardId", "playerId", "gameId"))
    .prepare(),
  finish: db
    .update(attempts)
    .set({ finished: true, ...params("outcome", "value") })
    .where(eq(attempts.gameId, param("gameId")))
    .prepare(),
}));

export function findAttempt(db: Db, boardId: number, playerId: number): Attempt | undefined {
  return statements(db).select.get({ boardId, playerId });
}

export function insertAttempt(db: Db, attempt: Pick<Attempt, "boardId" | "playerId" | "gameId">): void {
  statements(db).insert.run(attempt);
}

export function finishAttempt(db: Db, gameId: number, result: Pick<Attempt, "outcome" | "value">): void {
  statements(db).finish.run({ gameId, ...result });
}
