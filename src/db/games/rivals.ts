import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { param, perDatabase } from "../database.ts";
import type { StoredGame } from "../play/games.ts";
import { games, players, scores } from "../schema.ts";

const select = perDatabase((db) =>
  db
    .select({
      id: games.id,
      publicId: games.publicId,
      playerId: games.playerId,
      status: games.status,
      ms: games.elapsedMs,
    })
    .from(games)
    .innerJoin(players, eq(players.id, games.playerId))
    .leftJoin(scores, eq(scores.gameId, games.id))
    .where(
      and(
        eq(games.id, param("id")),
        eq(players.hidden, false),
        sql`not coalesce(${scores.hidden} or ${scores.held}, 0)`,
      ),
    )
    .prepare(),
);

export type StoredRival = Pick<StoredGame, "id" | "publicId" | "playerId" | "status"> & { readonly ms: number };

/** Undefined if the game has gone, if its score is held or hidden, or if its player is hidden. */
export function findRival(db: Db, id: number): StoredRival | undefined {
  return select(db).get({ id });
}
