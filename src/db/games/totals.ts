import { and, eq, gt, isNotNull, sql } from "drizzle-orm";
import { type Db, param, params, perDatabase } from "../database.ts";
import { totals } from "../schema.ts";

/** The category that every counted game also counts in. */
const ALL_GAMES = "all";

const ofPlayer = eq(totals.playerId, param("playerId"));

const statements = perDatabase((db) => ({
  select: db
    .select()
    .from(totals)
    .where(and(ofPlayer, gt(totals.played, 0)))
    .prepare(),
  abandon: db
    .update(totals)
    .set({ streak: 0, openGameId: null })
    .where(and(ofPlayer, isNotNull(totals.openGameId)))
    .prepare(),
  begin: db
    .insert(totals)
    .values({ ...params("playerId", "category", "openGameId"), played: 1, won: 0, streak: 0, bestStreak: 0 })
    .onConflictDoUpdate({
      target: [totals.playerId, totals.category],
      set: { played: sql`${totals.played} + 1`, ...params("openGameId") },
    })
    .prepare(),
  uncount: db
    .update(totals)
    .set({ played: sql`${totals.played} - 1`, openGameId: null })
    .where(and(ofPlayer, eq(totals.openGameId, param("gameId"))))
    .prepare(),
  end: db
    .update(totals)
    .set({
      won: sql`${totals.won} + ${param("won")}`,
      streak: sql`(${totals.streak} + 1) * ${param("won")}`,
      bestStreak: sql`max(${totals.bestStreak}, (${totals.streak} + 1) * ${param("won")})`,
      openGameId: sql`nullif(${totals.openGameId}, ${param("gameId")})`,
    })
    .where(and(ofPlayer, eq(totals.category, param("category"))))
    .prepare(),
}));

type Counted = { readonly playerId: number; readonly gameId: number; readonly category: string };

/** Counts a game as played. A game that was left unfinished ends its streaks now. */
export function countStart(db: Db, { playerId, gameId, category }: Counted): void {
  statements(db).abandon.run({ playerId });
  for (const each of [category, ALL_GAMES]) statements(db).begin.run({ playerId, category: each, openGameId: gameId });
}

/** Takes back the start of the player's open game. One that a later game has ended stays counted, as abandoned. */
export function uncountStart(db: Db, playerId: number, gameId: number): void {
  statements(db).uncount.run({ playerId, gameId });
}

export function countEnd(db: Db, counted: Counted, won: boolean): void {
  for (const category of [counted.category, ALL_GAMES])
    statements(db).end.run({ ...counted, category, won: Number(won) });
}

export function totalsOf(db: Db, playerId: number): (typeof totals.$inferSelect)[] {
  return statements(db).select.all({ playerId });
}
