import { and, eq, inArray, isNull, notExists, type SQL } from "drizzle-orm";
import type { Db } from "../database.ts";
import { attempts, boards, games } from "../schema.ts";
import { withdrawBests } from "../scores/standings.ts";
import { deletePlayer } from "./players.ts";

/** Deletes games, and those of their boards that nothing else needs. Returns how many games went. */
export function eraseGames(db: Db, condition: SQL): number {
  const challenges = db
    .select({ boardId: attempts.boardId })
    .from(attempts)
    .where(inArray(attempts.gameId, db.select({ id: games.id }).from(games).where(condition)))
    .all();
  const erased = db.delete(games).where(condition).returning({ boardId: games.boardId }).all();
  const isUnused = and(
    notExists(db.select({ id: games.id }).from(games).where(eq(games.boardId, boards.id))),
    notExists(db.select({ id: attempts.gameId }).from(attempts).where(eq(attempts.boardId, boards.id))),
  );
  const boardIds = [...erased, ...challenges].flatMap(({ boardId }) => boardId ?? []);
  // SQLite takes only so many parameters at once.
  while (boardIds.length > 0) {
    db.delete(boards)
      .where(and(inArray(boards.id, boardIds.splice(0, 500)), isNull(boards.day), isUnused))
      .run();
  }
  return erased.length;
}

/** Deletes a player and all that is theirs. */
export function erasePlayer(db: Db, playerId: number): void {
  withdrawBests(db, playerId);
  eraseGames(db, eq(games.playerId, playerId));
  deletePlayer(db, playerId);
}
