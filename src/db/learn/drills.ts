import { and, desc, eq, inArray, isNull, lte } from "drizzle-orm";
import { LIMITS } from "../../rules/limits.ts";
import type { Db } from "../database.ts";
import { boards, drills, games, imports } from "../schema.ts";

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

export function findDrill(db: Db, gameId: number): StoredDrill | undefined {
  return db.select().from(drills).where(eq(drills.gameId, gameId)).get();
}

export interface DueDrill {
  readonly drill: StoredDrill;
  readonly publicId: string;
  readonly boardId: number | null;
  readonly day: string | null;
  readonly challenge: string | null;
}

/** Errors come before hesitations, and later games before earlier ones. An imported game's drill is never due. */
export function dueDrills(db: Db, playerId: number, now: number): DueDrill[] {
  return db
    .select({
      drill: drills,
      publicId: games.publicId,
      boardId: games.boardId,
      day: boards.day,
      challenge: boards.challenge,
    })
    .from(drills)
    .innerJoin(games, eq(games.id, drills.gameId))
    .innerJoin(boards, eq(boards.id, games.boardId))
    .leftJoin(imports, eq(imports.gameId, drills.gameId))
    .where(and(eq(drills.playerId, playerId), lte(drills.dueAt, now), isNull(imports.gameId)))
    .orderBy(eq(drills.cause, "hesitation"), desc(drills.gameId))
    .all();
}

/** Only a showing's first tap counts, so a later one, or one from an older tab, changes nothing. */
export function recordFirstTap(db: Db, gameId: number, showing: number, dueAt: number | null): void {
  db.update(drills)
    .set({ showings: showing + 1, dueAt })
    .where(and(eq(drills.gameId, gameId), eq(drills.showings, showing)))
    .run();
}
