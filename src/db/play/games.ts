import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { coveredCells } from "../../rules/cell.ts";
import type { Game } from "../../rules/game.ts";
import { kindsWhere } from "../../rules/kind.ts";
import { type Db, param, params, perDatabase } from "../database.ts";
import { boards, games } from "../schema.ts";
import { isNotDeleted } from "../visitors/players.ts";
import { gameColumns } from "./move-log.ts";

type GameRow = Pick<typeof games.$inferSelect, Exclude<keyof typeof gameColumns, "version">>;
export type StoredGame = Omit<GameRow, "cells"> &
  Game & {
    /** How many moves it has had. Until it is over, `log` may hold only the latest of them. */
    version: number;
    day: string | null;
    challenge: string | null;
  };
/** A game that a page shows, and that its first move will store. */
export type UnsavedGame = Omit<StoredGame, "id" | "playerId"> & { readonly id: null };
type NewGame = Pick<
  GameRow,
  "publicId" | "playerId" | "boardId" | "kind" | "width" | "height" | "mines" | "mode" | "unranked" | "movedAt"
> &
  Partial<Pick<GameRow, "rivalId" | "isReply">>;

/** Prepares a look-up of the latest game that meets a condition, with its board. */
function gameFinder(condition: SQL | undefined): (db: Db, values: Record<string, unknown>) => StoredGame | undefined {
  const select = perDatabase((db) =>
    db
      .select({
        ...gameColumns,
        bits: boards.bits,
        start: boards.start,
        day: boards.day,
        challenge: boards.challenge,
      })
      .from(games)
      .leftJoin(boards, eq(boards.id, games.boardId))
      .where(condition)
      .orderBy(desc(games.id))
      .prepare(),
  );
  return (db, values) => {
    const row = select(db).get(values);
    if (!row) return undefined;
    const { width, height, mines, bits } = row;
    return Object.assign(row, { layout: bits && { width, height, mines, bits } });
  };
}

const byPublicId = gameFinder(and(eq(games.publicId, param("publicId")), isNotDeleted(games.playerId)));

export function findGame(db: Db, publicId: string): StoredGame | undefined {
  return byPublicId(db, { publicId });
}

const selectCellCount = perDatabase((db) =>
  db
    .select({ cells: sql<number>`width * height` })
    .from(games)
    .where(eq(games.publicId, param("publicId")))
    .prepare(),
);

/** Every move asks, and a game's size never changes. */
const cellCounts = perDatabase(() => new LRUCache<string, number>({ max: 5000 }));

export function countCells(db: Db, publicId: string): number | undefined {
  const counts = cellCounts(db);
  if (!counts.has(publicId)) counts.set(publicId, selectCellCount(db).get({ publicId })?.cells);
  return counts.get(publicId);
}

const byId = gameFinder(eq(games.id, param("id")));

export function gameById(db: Db, id: number): StoredGame {
  const game = byId(db, { id });
  if (!game) throw new Error(`Game ${id} is missing`);
  return game;
}

const firstOnBoard = gameFinder(eq(games.id, sql`(select min(id) from games where board_id = ${param("boardId")})`));

export function findFirstGameOnBoard(db: Db, boardId: number): StoredGame | undefined {
  return firstOnBoard(db, { boardId });
}

const ofPlayer = eq(games.playerId, param("playerId"));
// Written out, because SQLite uses a partial index only when the query repeats its condition.
const isUnfinished = sql`status in ('playing', 'paused')`;
const unfinished = gameFinder(
  and(
    ofPlayer,
    isUnfinished,
    inArray(
      games.kind,
      kindsWhere(({ isInRoom }) => !isInRoom),
    ),
  ),
);

const latest = gameFinder(
  and(
    ofPlayer,
    inArray(
      games.kind,
      kindsWhere(({ isImported }) => !isImported),
    ),
  ),
);

/** The latest game that they played here. */
export function findLatestGame(db: Db, playerId: number): StoredGame | undefined {
  return latest(db, { playerId });
}

export function findUnfinishedGame(db: Db, playerId: number): StoredGame | undefined {
  return unfinished(db, { playerId });
}

const levelKinds = kindsWhere(({ contest }) => contest === "level");
const latestAtLevel = gameFinder(and(ofPlayer, inArray(games.kind, levelKinds)));

/** The latest game whose size and mode the player chose. */
export function findLatestChosenGame(db: Db, playerId: number): StoredGame | undefined {
  return latestAtLevel(db, { playerId });
}

const insert = perDatabase((db) =>
  db
    .insert(games)
    .values({
      ...params("publicId", "playerId", "boardId", "kind", "width", "height", "mines", "mode"),
      ...params("unranked", "movedAt", "cells", "rivalId", "isReply"),
      status: "ready",
      clockZero: 0,
      elapsedMs: 0,
      receipts: "",
      log: Buffer.alloc(0),
    })
    .prepare(),
);

/** Stores a game with no moves, and returns its row's id. */
export function insertGame(db: Db, game: NewGame): number {
  const row = { ...game, rivalId: game.rivalId ?? null, isReply: Number(game.isReply ?? false) };
  return Number(insert(db).run({ ...row, cells: coveredCells(game.width * game.height) }).lastInsertRowid);
}

const updateStatus = perDatabase((db) =>
  db
    .update(games)
    .set(params("status", "boardId", "kind", "unranked", "clockZero"))
    .where(eq(games.id, param("id")))
    .prepare(),
);

/** Saves the status, and the other indexed columns that change only a few times in a game. */
export function saveStatus(db: Db, game: StoredGame): void {
  updateStatus(db).run({ ...game });
}
