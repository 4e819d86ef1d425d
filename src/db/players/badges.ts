import { eq } from "drizzle-orm";
import { type Db, param, params, perDatabase } from "../database.ts";
import { badges } from "../schema.ts";

export type StoredBadge = typeof badges.$inferSelect;

const statements = perDatabase((db) => ({
  select: db
    .select()
    .from(badges)
    .where(eq(badges.playerId, param("playerId")))
    .prepare(),
  insert: db
    .insert(badges)
    .values(params("playerId", "badge", "gameId"))
    .onConflictDoUpdate({ target: [badges.playerId, badges.badge], set: { gameId: param("gameId") } })
    .prepare(),
}));

export function storedBadges(db: Db, playerId: number): StoredBadge[] {
  return statements(db).select.all({ playerId });
}

export function storeBadge(db: Db, badge: StoredBadge): void {
  statements(db).insert.run(badge);
}
