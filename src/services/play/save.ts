import { insertAttempt } from "../../db/play/attempts.ts";
import { insertBoard } from "../../db/play/boards.ts";
import { insertGame, type StoredGame, saveStatus, type UnsavedGame } from "../../db/play/games.ts";
import { extendLog, saveMoves } from "../../db/play/move-log.ts";
import { isOver } from "../../rules/cell.ts";
import type { BatchResult } from "../../rules/game.ts";
import { traitsOf } from "../../rules/kind.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isClick } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { noteFinish } from "../rooms/races.ts";
import { enrol, type Visitor } from "../visitors/visitors.ts";
import { recordEnd, recordStart, unrankedAtEnd } from "./results.ts";

/** Writes a batch of moves, and all that follows from it. Call it inside a transaction. */
export function saveBatch(
  deps: Dependencies,
  visitor: Visitor,
  before: StoredGame | UnsavedGame,
  { game: after, logged }: BatchResult,
): StoredGame {
  const { db } = deps;
  if (before.id !== null && isOver(before.status)) return before;
  if (before.version + logged.length > LIMITS.movesPerGame) throw new Refusal("gameTooLong", LIMITS.movesPerGame);
  const movedAt = logged.length > 0 ? deps.now() : before.movedAt;
  const stored = ensureStored(deps, visitor, before);
  const played = { ...stored, ...after, ...extendLog(db, stored, logged, after), movedAt };

  // Practice from the middle of a game is under way before it is stored.
  const hasBegun = (before.status === "ready" || before.id === null) && played.status !== "ready";
  const hasEnded = isOver(played.status);
  const game = hasEnded ? { ...played, unranked: unrankedAtEnd(deps, played) } : played;
  saveMoves(db, game);
  // A pause and its end in one batch leave the status as it was, and still move the clock's zero.
  if (hasBegun || game.status !== before.status || !logged.every(isClick)) saveStatus(db, game);
  if (hasBegun) recordStart(deps, game);
  if (hasEnded) recordEnd(deps, game, visitor.address);
  if (hasEnded && traitsOf(game).rules === "race") noteFinish(deps, game);
  return game;
}

/** Stores the board, the player and the game, each unless it is stored already. */
function ensureStored(deps: Dependencies, visitor: Visitor, game: StoredGame | UnsavedGame): StoredGame {
  const { db } = deps;
  const { layout, mode, start, day } = game;
  const boardId = game.boardId ?? (layout && insertBoard(db, { layout, mode, start, day }));
  if (game.id !== null) return { ...game, boardId };

  deps.quota.checkRoomForNew(visitor);
  const playerId = enrol(deps, visitor).id;
  const id = insertGame(db, { ...game, playerId, boardId });
  if (traitsOf(game).attempts === "one" && boardId) insertAttempt(db, { boardId, playerId, gameId: id });
  return { ...game, id, playerId, boardId };
}
