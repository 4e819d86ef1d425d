import { and, desc, eq } from "drizzle-orm";
import { LIMITS } from "../../rules/limits.ts";
import { type Db, param, perDatabase } from "../database.ts";
import { games, imports, studies } from "../schema.ts";

const latestOfStatus = perDatabase((db) =>
  db
    .select({ id: games.id, studied: studies.gameId, imported: imports.gameId })
    .from(games)
    .leftJoin(studies, eq(studies.gameId, games.id))
    .leftJoin(imports, eq(imports.gameId, games.id))
    .where(and(eq(games.playerId, param("playerId")), eq(games.status, param("status"))))
    .orderBy(desc(games.id))
    .limit(LIMITS.studiedGames)
    .prepare(),
);

/** Those of a player's latest finished games that they played and have no study of, the latest first. It reads no game's row. */
export function unstudiedGameIds(db: Db, playerId: number): number[] {
  return ["won", "lost"]
    .flatMap((status) => latestOfStatus(db).all({ playerId, status }))
    .sort((a, b) => b.id - a.id)
    .slice(0, LIMITS.studiedGames)
    .flatMap(({ id, studied, imported }) => (studied === null && imported === null ? [id] : []));
}

export function isStudied(db: Db, gameId: number): boolean {
  return db.select({ id: studies.gameId }).from(studies).where(eq(studies.gameId, gameId)).get() !== undefined;
}

/** Gives false, and stores nothing, if the game has been studied or deleted meanwhile. */
export function insertStudy(db: Db, study: typeof studies.$inferSelect): boolean {
  const game = db.select({ id: games.id }).from(games).where(eq(games.id, study.gameId)).get();
  return game !== undefined && db.insert(studies).values(study).onConflictDoNothing().run().changes > 0;
}
