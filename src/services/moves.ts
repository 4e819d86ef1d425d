import { insertBoard } from "../db/boards.ts";
import { type StoredGame, saveProgress, saveStage } from "../db/games.ts";
import { appendToLog, lastMove, logLength, readLog } from "../db/move-log.ts";
import { isOver } from "../rules/cell.ts";
import { replay } from "../rules/field.ts";
import { playTurn, type SentMove } from "../rules/game.ts";
import type { Layout } from "../rules/layout.ts";
import { LIMITS } from "../rules/limits.ts";
import { actionOfTap, type Control, isMark, type Tool } from "../rules/move.ts";
import { Refusal } from "../rules/refusal.ts";
import { existingGame, seatOf } from "./access.ts";
import type { Context } from "./context.ts";
import { type Dealer, inTransactionWithDealer } from "./dealer.ts";
import { type Draft, gameOfDraft, idOfDraft } from "./drafts.ts";
import { viewOf } from "./games.ts";
import { type Batch, takeBatch } from "./receipts.ts";
import { recordEnd, recordStart } from "./results.ts";
import type { Change, GameView } from "./visible.ts";
import { enrol, type Visitor } from "./visitors.ts";

/** Moves as they arrive: from the script's queue, or one at a time from the plain form. */
export type Input = { readonly version?: number } & (
  | { readonly batch: Batch }
  | { readonly cell: number; readonly tool: Tool }
  | { readonly control: Control }
);

export interface Played {
  readonly game: GameView & { readonly id: string };
  readonly change: Change;
}

/** Authorises, applies and saves a request's moves, all or none. `target` is a game's id, or a draft. */
export function playMoves(context: Context, visitor: Visitor, target: string | Draft, input: Input): Promise<Played> {
  return inTransactionWithDealer(context, (dealer) => {
    const isDraft = typeof target !== "string";
    const created = isDraft && !input.version;
    const game = isDraft ? gameOfDraft(context, visitor, target, created && dealer) : existingGame(context, target);
    const seat = seatOf(context, game, isDraft ? { ...visitor, player: enrol(context, visitor) } : visitor);
    if (seat === undefined) throw new Refusal("notYourGame");

    const { status, unranked } = game;
    const wasHinting = lastMove(game.log)?.action === "hint";
    const version = logLength(game.log);
    const upToDate = (input.version ?? version) === version;
    // A second page of a one-attempt board was covered when it was clicked, so the click was blind. It only catches up.
    const isBlind = created && game.publicId !== idOfDraft(visitor, target);
    const moves = isBlind ? [] : takeMoves(game, visitor, input, upToDate);
    const now = context.now();
    const deal = (start: number): Layout => layBoard(context, game, start, dealer);
    const { logged, touched, opened } = playTurn(game, { moves, seat, now, upToDate, deal });
    if (version + logged.length > LIMITS.movesPerGame) throw new Refusal("gameTooLong", LIMITS.movesPerGame);

    const statusChanged = game.status !== status || game.unranked !== unranked;
    if (logged.length > 0) {
      game.log = appendToLog(game.log, logged);
      game.movedAt = now;
      if (status === "ready" && game.status !== "ready") recordStart(context, game);
      if (isOver(game.status)) recordEnd(context, game);
      if (statusChanged) saveStage(context.db, game);
    }
    saveProgress(context.db, game);

    const isCovered = status === "paused" || game.status === "paused";
    const cells = upToDate && !isCovered && !wasHinting ? [...touched] : "all";
    return {
      game: viewOf(context, game, "player"),
      change: { cells, created, statusChanged, marked: logged.some(isMark), opened },
    };
  });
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
