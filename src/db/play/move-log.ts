// A game's row is read and written whole. So that a move stays cheap, a long game keeps only its latest moves in its
// row, and the earlier ones on "shelves" in another table. Other modules see only a game's `log` and `version`.

import { and, desc, eq, getTableColumns, gt, lte, sql } from "drizzle-orm";
import type { Status } from "../../rules/cell.ts";
import { type Cells, coveredCells, isOver } from "../../rules/cell.ts";
import type { LoggedMove } from "../../rules/move.ts";
import { type Db, param, params, perDatabase } from "../database.ts";
import { games, shelves } from "../schema.ts";
import { appendToLog, logLength, MOVE_BYTES, readLog } from "./move-encoding.ts";

/** With this many moves an expert game's row still fits in a page, and few such games have more. */
const MOVES_IN_ROW = 384;

interface Log {
  readonly log: Buffer;
  readonly version: number;
}

/** As much of a stored game as its moves change. */
type MovedGame = Log & Pick<typeof games.$inferSelect, "id" | "receipts" | "elapsedMs" | "movedAt"> & { cells: Cells };

const { shelvedMoves: _, ...ownColumns } = getTableColumns(games);

/** The columns of `games` as other modules see them. */
export const gameColumns = {
  ...ownColumns,
  version: sql<number>`shelved_moves + length(log) / ${sql.raw(String(MOVE_BYTES))}`,
};

/** About how much of the file a row of `games` takes, with its shelves. */
export const bytesColumn = sql<number>`length(cells) + length(log)
  + shelved_moves * (${MOVE_BYTES} + length(cells) / ${MOVES_IN_ROW})`;

/** About how much of the file one move takes. Each shelf holds a copy of the cells. */
export function bytesPerMove({ cells }: { cells: Cells }): number {
  return MOVE_BYTES + cells.length / MOVES_IN_ROW;
}

const ofGame = eq(shelves.gameId, param("id"));

const statements = perDatabase((db) => ({
  insert: db
    .insert(shelves)
    .values(params("gameId", "version", "cells", "log"))
    .prepare(),
  upTo: db
    .select({ version: shelves.version, cells: shelves.cells })
    .from(shelves)
    .where(and(ofGame, lte(shelves.version, param("version"))))
    .orderBy(desc(shelves.version))
    .prepare(),
  after: db
    .select({ log: shelves.log })
    .from(shelves)
    .where(and(ofGame, gt(shelves.version, param("version"))))
    .orderBy(shelves.version)
    .limit(sql.placeholder("limit"))
    .prepare(),
  clear: db.delete(shelves).where(ofGame).prepare(),
  save: db
    .update(games)
    .set(params("cells", "log", "shelvedMoves", "receipts", "elapsedMs", "movedAt"))
    .where(eq(games.id, param("id")))
    .prepare(),
}));

function shelvedMovesOf({ log, version }: Log): number {
  return version - logLength(log);
}

/** Saves what every move changes. No index covers these columns, so it writes a single page. */
export function saveMoves(db: Db, game: MovedGame): void {
  const { id, cells, log, receipts, elapsedMs, movedAt } = game;
  statements(db).save.run({ id, cells, log, receipts, elapsedMs, movedAt, shelvedMoves: shelvedMovesOf(game) });
}

export function wholeLog(db: Db, game: MovedGame): Buffer {
  const [{ id, log }, shelvedMoves] = [game, shelvedMovesOf(game)];
  if (shelvedMoves === 0) return log;
  const shelved = statements(db).after.all({ id, version: 0, limit: shelvedMoves });
  return Buffer.concat([...shelved.map((shelf) => shelf.log), log]);
}

/** What a game's row is to hold after some moves. A full log is shelved first, and the game's end brings all back. */
export function extendLog(
  db: Db,
  before: MovedGame,
  moves: readonly LoggedMove[],
  { status }: { status: Status },
): Log {
  const { id, cells, log } = before;
  const version = before.version + moves.length;
  if (isOver(status)) {
    const whole = appendToLog(wholeLog(db, before), moves);
    if (shelvedMovesOf(before) > 0) statements(db).clear.run({ id });
    return { log: whole, version };
  }
  if (moves.length === 0 || logLength(log) < MOVES_IN_ROW) return { log: appendToLog(log, moves), version };
  statements(db).insert.run({ gameId: id, version: before.version, cells, log });
  return { log: appendToLog(Buffer.alloc(0), moves), version };
}

/** Part of a game's past: some cells, the moves from them to a version, and a few hundred of those that followed. */
interface Stretch {
  readonly cells: Cells;
  readonly earlier: LoggedMove[];
  readonly later: LoggedMove[];
}

export function stretchAround(db: Db, game: Log & { id: number | null; cells: Cells }, version: number): Stretch {
  const { id } = game;
  const from = statements(db).upTo.get({ id, version }) ?? { version: 0, cells: coveredCells(game.cells.length) };
  const logs = statements(db)
    .after.all({ id, version, limit: 2 })
    .map(({ log }) => log);
  const moves = [...logs, game.log].slice(0, 2).flatMap(readLog);
  const at = version - from.version;
  return { cells: from.cells, earlier: moves.slice(0, at), later: moves.slice(at) };
}
