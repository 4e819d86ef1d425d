import { eq } from "drizzle-orm";
import type { Db } from "../database.ts";
import { puzzleStreaks } from "../schema.ts";

export type StoredStreak = typeof puzzleStreaks.$inferSelect;

export function findStreak(db: Db, playerId: number): StoredStreak | undefined {
  return db.select().from(puzzleStreaks).where(eq(puzzleStreaks.playerId, playerId)).get();
}

export function saveStreak(db: Db, streak: StoredStreak): void {
  db.insert(puzzleStreaks).values(streak).onConflictDoUpdate({ target: puzzleStreaks.playerId, set: streak }).run();
}
