import { insertBoard } from "../../db/play/boards.ts";
import { insertGame, type StoredGame, saveStatus, type UnsavedGame } from "../../db/play/games.ts";
import { bytesPerMove, extendLog, saveMoves } from "../../db/play/move-log.ts";
import { isOver } from "../../rules/cell.ts";
import type { BatchResult } from "../../rules/game.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isClick } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Size } from "../../rules/size.ts";
import { ROW_BYTES } from "../quota.ts";
import { enrol, type Visitor } from "../visitors/visitors.ts";
import type { Transaction } from "../write.ts";

/** A game as it is now stored, and the turning points that it passed on the way. */
export interface Saved {
  readonly game: StoredGame;
  /** Whether this is the first that the database has heard of it. */
  readonly isNew: boolean;
  readonly hasBegun: boolean;
  readonly hasEnded: boolean;
}

export function saveBatch(
  tx: Transaction,
  visitor: Visitor,
  before: StoredGame | UnsavedGame,
  { game: after, logged }: BatchResult,
  receipts: string,
): Saved {
  const { db } = tx;
  if (before.id !== null && isOver(before.status))
    return { game: before, isNew: false, hasBegun: false, hasEnded: false };
  if (before.version + logged.length > LIMITS.movesPerGame)
    throw new Refusal("gameTooLong", { max: LIMITS.movesPerGame });
  const movedAt = logged.length > 0 ? tx.now() : before.movedAt;
  const stored = ensureStored(tx, visitor, before);
  const game = { ...stored, ...after, ...extendLog(db, stored, logged, after), movedAt, receipts };

  // Practice from the middle of a game is under way before it is stored.
  const hasBegun = (before.status === "ready" || before.id === null) && game.status !== "ready";
  saveMoves(db, game);
  tx.charge(logged.length * bytesPerMove(game) + Math.max(0, game.receipts.length - stored.receipts.length));
  // A pause and its end in one batch leave the status as it was, and still move the clock's zero.
  const isSameStanding = game.status === before.status && game.unranked === before.unranked;
  if (hasBegun || !isSameStanding || !logged.every(isClick)) saveStatus(db, game);
  return { game, isNew: before.id === null, hasBegun, hasEnded: isOver(game.status) };
}

/** Stores the board, the player and the game, each unless it is stored already. */
function ensureStored(tx: Transaction, visitor: Visitor, game: StoredGame | UnsavedGame): StoredGame {
  const { db } = tx;
  const { layout, mode, start, day } = game;
  const boardId = game.boardId ?? (layout && insertBoard(db, { layout, mode, start, day }));
  if (game.id !== null) return { ...game, boardId };

  tx.reserve(bytesOfGame(game) + game.log.length);
  const playerId = enrol(tx, visitor).id;
  const id = insertGame(db, { ...game, playerId, boardId });
  return { ...game, id, playerId, boardId };
}

/** About what a new game and its board take: a byte for each cell, and a bit for its mine. */
export function bytesOfGame({ width, height }: Size): number {
  return 2 * ROW_BYTES + (width * height * 9) / 8;
}
