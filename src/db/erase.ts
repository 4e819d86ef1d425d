import { and, eq, inArray, isNull, notExists, type SQL } from "drizzle-orm";
import type { Db } from "./database.ts";
import { boards, games, players } from "./schema.ts";
import { withdrawBests } from "./standings.ts";

/** Deletes games, and those of their boards that nothing else needs. Returns how many games went. */
export function eraseGames(db: Db, condition: SQL): number {
  const erased = db.delete(games).where(condition).returning({ boardId: games.boardId }).all();
  const isUnused = notExists(db.select({ id: games.id }).from(games).where(eq(games.boardId, boards.id)));
  const boardIds = erased.flatMap(({ boardId }) => boardId ?? []);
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
  db.delete(players).where(eq(players.id, playerId)).run();
}
