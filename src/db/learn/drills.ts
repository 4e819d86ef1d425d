import { desc, eq, inArray, isNull } from "drizzle-orm";
import { LIMITS } from "../../rules/limits.ts";
import type { Db } from "../database.ts";
import { drills } from "../schema.ts";

export type StoredDrill = typeof drills.$inferSelect;

export function insertDrill(db: Db, drill: typeof drills.$inferInsert): void {
  db.insert(drills).values(drill).run();
}

/** Keeps a player within the limit. Drills that they have passed go first, and then those of their oldest games. */
export function trimDrills(db: Db, playerId: number): void {
  const surplus = db
    .select({ id: drills.gameId })
    .from(drills)
    .where(eq(drills.playerId, playerId))
    .orderBy(isNull(drills.dueAt), desc(drills.gameId))
    .all()
    .slice(LIMITS.drillsPerPlayer)
    .map(({ id }) => id);
  if (surplus.length > 0) db.delete(drills).where(inArray(drills.gameId, surplus)).run();
}
