import { and, desc, eq, gt, inArray, sql } from "drizzle-orm";
import type { Status } from "../../rules/cell.ts";
import { kindsWhere } from "../../rules/kind.ts";
import type { Mode, Size } from "../../rules/size.ts";
import type { Db } from "../database.ts";
import { param, perDatabase } from "../database.ts";
import type { StoredGame } from "../play/games.ts";
import { gameById } from "../play/games.ts";
import { games } from "../schema.ts";

/** No index knows a game's level, so only this many of a player's games are looked through. */
const GAMES_LOOKED_AT = 200;

const statements = perDatabase((db) => ({
  atLevel: db
    .select({ id: games.id })
    .from(games)
    .where(
      and(
        sql`${games.id} in (select id from games where player_id = ${param("playerId")} and id <= ${param("upTo")}
          order by id desc limit ${sql.raw(String(GAMES_LOOKED_AT))})`,
        inArray(
          games.kind,
          kindsWhere(({ contest }) => contest === "level"),
        ),
        inArray(games.status, ["won", "lost"]),
        ...(["width", "height", "mines", "mode"] as const).map((name) => eq(games[name], param(name))),
      ),
    )
    .orderBy(desc(games.id))
    .limit(sql.placeholder("limit"))
    .prepare(),
  // The plus keeps SQLite off the board's index, which for a daily board is everyone's games.
  onBoard: db
    .select({ id: games.id, status: games.status })
    .from(games)
    .where(
      and(
        eq(games.playerId, param("playerId")),
        gt(games.id, param("id")),
        sql`+${games.boardId} = ${param("boardId")}`,
        inArray(
          games.kind,
          kindsWhere(({ isPractice }) => isPractice),
        ),
      ),
    )
    .orderBy(desc(games.id))
    .prepare(),
}));

/** A player's latest finished games of one size and mode, the latest first. */
export function latestAtLevel(
  db: Db,
  playerId: number,
  { width, height, mines, mode }: Size & { mode: Mode },
  limit: number,
  upTo = Number.MAX_SAFE_INTEGER,
): StoredGame[] {
  const ids = statements(db).atLevel.all({ playerId, width, height, mines, mode, limit, upTo });
  return ids.map(({ id }) => gameById(db, id));
}

/** The practice games that a game's player has begun on its board since, the latest first. */
export function laterTries(db: Db, { id, playerId, boardId }: StoredGame): { id: number; status: Status }[] {
  return statements(db).onBoard.all({ id, playerId, boardId });
}
