import { insertBoard } from "../db/boards.ts";
import { type StoredGame, saveProgress, saveStage } from "../db/games.ts";
import { appendToLog, lastMove, logLength, readLog } from "../db/move-log.ts";
import { isOver } from "../rules/cell.ts";
import { replay } from "../rules/field.ts";
import { playTurn, type SentMove } from "../rules/game.ts";
import type { Layout } from "../rules/layout.ts";
import { LIMITS } from "../rules/limits.ts";
import { actionOfTap, type Control, isClick, isMark, type LoggedMove, type Tool } from "../rules/move.ts";
import { Refusal } from "../rules/refusal.ts";
import { existingGame, seatOf } from "./access.ts";
import type { Context } from "./context.ts";
import { type Dealer, inTransactionWithDealer } from "./dealer.ts";
import { type Draft, gameOfDraft, idOfDraft } from "./drafts.ts";
import { viewOf } from "./games.ts";
import { type Batch, takeBatch } from "./receipts.ts";
import { recordEnd, recordStart } from "./results.ts";
import type { Change, GameView } from "./visible.ts";
import type { Visitor } from "./visitors.ts";

/** Moves as they arrive: from the script's queue, or one at a time from the plain form. */
export type Input = { readonly version?: number } & (
  | { readonly batch: Batch }
  | { readonly cell: number; readonly tool: Tool }
  | { readonly control: Control }
);

export interface Played {
  readonly game: GameView & { readonly id: string };
  readonly seat: number;
  readonly change: Change;
}

/** Authorises, applies, saves and publishes a request's moves, all or none. `target` is a game's id, or a draft. */
export async function playMoves(
  context: Context,
  visitor: Visitor,
  target: string | Draft,
  input: Input,
): Promise<Played> {
  const played = await inTransactionWithDealer(context, (dealer) => {
    const { game, seat, created, isBlind } = authorise(context, visitor, target, input, dealer);
    const before = {
      status: game.status,
      unranked: game.unranked,
      version: logLength(game.log),
      wasHinting: lastMove(game.log)?.action === "hint",
    };
    const upToDate = (input.version ?? before.version) === before.version;

    const moves = isBlind ? [] : takeMoves(game, visitor, input, upToDate);
    const deal = (start: number): Layout => layBoard(context, game, start, dealer);
    const { logged, touched, opened } = playTurn(game, { moves, seat, now: context.now(), upToDate, deal });
    const statusChanged = save(context, game, before, logged);

    // A pause covers every cell, and a hint or another player's move leaves notes on some.
    const knowsPage =
      upToDate && !before.wasHinting && game.kind !== "shared" && ![before.status, game.status].includes("paused");
    const change = {
      cells: knowsPage ? [...touched] : "all",
      created,
      statusChanged,
      marked: logged.some(isMark),
      opened,
    } as const;
    return { game: viewOf(context, game, "player"), seat, change, touched };
  });
  context.news.emit("game", played.game.id, played.touched);
  return played;
}

interface Place {
  readonly game: StoredGame;
  readonly seat: number;
  /** Whether this is the first request of a page that had no game. */
  readonly created: boolean;
  /** Whether that page found its one attempt begun on another. It showed no cells, so its clicks must not count. */
  readonly isBlind: boolean;
}

function authorise(context: Context, visitor: Visitor, target: string | Draft, input: Input, dealer: Dealer): Place {
  if (typeof target !== "string") {
    const created = !input.version;
    const id = idOfDraft(visitor, target);
    const game = gameOfDraft(context, visitor, id, target, created && dealer);
    return { game, seat: 0, created, isBlind: created && game.publicId !== id };
  }
  const game = existingGame(context, target);
  const seat = seatOf(context, game, visitor);
  if (seat === undefined) throw new Refusal("notYourGame");
  return { game, seat, created: false, isBlind: false };
}

/** Returns whether the game has reached a new stage. */
function save(
  context: Context,
  game: StoredGame,
  before: Pick<StoredGame, "status" | "unranked">,
  logged: LoggedMove[],
): boolean {
  const isNewStage = game.status !== before.status || game.unranked !== before.unranked;
  if (logged.length > 0) {
    game.log = appendToLog(game.log, logged);
    if (logLength(game.log) > LIMITS.movesPerGame) throw new Refusal("gameTooLong", LIMITS.movesPerGame);
    game.movedAt = context.now();
    if (before.status === "ready" && game.status !== "ready") recordStart(context, game);
    if (isOver(game.status)) recordEnd(context, game);
    // A pause and its end in one batch leave the status as it was, and still move the clock's zero.
    if (isNewStage || !logged.every(isClick)) saveStage(context.db, game);
  }
  saveProgress(context.db, game);
  return isNewStage;
}

function takeMoves(game: StoredGame, { settings }: Visitor, input: Input, upToDate: boolean): SentMove[] {
  if ("control" in input) return [{ action: input.control, cell: 0, ago: 0 }];
  for (const { cell } of "batch" in input ? input.batch.moves : [input]) {
    if (cell >= game.cells.length) throw new Refusal("cellOffBoard", String(cell), game.cells.length - 1);
  }
  if ("batch" in input) {
    const { fresh, receipts } = takeBatch(game.receipts, input.batch);
    game.receipts = receipts;
    return fresh;
  }
  // A plain form names only a cell. It means what it meant on the page that sent it, so sending it twice is harmless.
  const seen = upToDate ? game : replay(game, game.layout, readLog(game.log).slice(0, input.version));
  return [
    { action: actionOfTap(seen.cells[input.cell], input.tool, settings.questionMarks), cell: input.cell, ago: 0 },
  ];
}

function layBoard(context: Context, game: StoredGame, start: number, dealer: Dealer): Layout {
  const layout = dealer(game, game.mode, start);
  game.boardId = insertBoard(context.db, { layout, mode: game.mode, start });
  return layout;
}
