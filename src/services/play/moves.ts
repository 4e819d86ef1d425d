import { insertBoard } from "../../db/play/boards.ts";
import { type StoredGame, saveMoves, saveStatus } from "../../db/play/games.ts";
import { appendToLog, lastMove, logLength, readLog } from "../../db/play/move-log.ts";
import { isOver } from "../../rules/cell.ts";
import { playTurn, type SentMove, type TurnResult } from "../../rules/game.ts";
import { traitsOf } from "../../rules/kind.ts";
import type { Layout } from "../../rules/layout.ts";
import { LIMITS } from "../../rules/limits.ts";
import { replay } from "../../rules/minefield.ts";
import { actionOfTap, type Control, isClick, isMark, type LoggedMove, type Tool } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../players/visitors.ts";
import { existingGame, seatOf } from "./access.ts";
import { type Dealer, inTransactionWithDealer } from "./dealer.ts";
import { type Draft, gameOfDraft } from "./drafts.ts";
import { viewOf } from "./games.ts";
import { type Batch, takeBatch } from "./receipts.ts";
import { recordEnd, recordStart } from "./results.ts";
import type { Change, SavedGameView } from "./visible.ts";

/** Moves as they arrive: from the script's queue, or one at a time from the plain form. */
export type Input = { readonly version?: number } & (
  | { readonly batch: Batch }
  | { readonly cell: number; readonly tool: Tool }
  | { readonly control: Control }
);

export interface Played {
  readonly game: SavedGameView;
  readonly seat: number;
  readonly change: Change;
  /** Whether the page shows some other board than its player is now on. Its moves are then not played. */
  readonly isElsewhere: boolean;
}

/** Authorises, applies, saves and publishes a request's moves, all or none. `target` is a game's id, or a draft. */
export async function playMoves(
  deps: Dependencies,
  visitor: Visitor,
  target: string | Draft,
  input: Input,
): Promise<Played> {
  const played = await inTransactionWithDealer(deps, (dealer) => {
    const { game, seat, created, isElsewhere } = authorise(deps, visitor, target, input, dealer);
    const before = stageOf(game);
    const upToDate = (input.version ?? before.version) === before.version;
    const moves = isElsewhere ? [] : takeMoves(game, visitor, input, upToDate);
    const deal = (start: number): Layout => layBoard(deps, game, start, dealer);
    const isAlone = upToDate && traitsOf(game).seats !== "many";
    const turn = playTurn(game, { moves, seat, now: deps.now(), isAlone, deal });
    save(deps, game, before, turn.logged);
    const change = { ...changeOf(before, stageOf(game), turn, isAlone), created };
    return { game: viewOf(deps, game, "player"), seat, change, isElsewhere, touched: turn.touched };
  });
  deps.gameChanges.emit("change", played.game.id, played.touched);
  return played;
}

type Stage = Pick<StoredGame, "status" | "unranked"> & { readonly version: number; readonly showsHint: boolean };

function stageOf({ status, unranked, log }: StoredGame): Stage {
  return { status, unranked, version: logLength(log), showsHint: lastMove(log)?.action === "hint" };
}

function changeOf(
  before: Stage,
  after: Stage,
  { logged, touched, opened }: TurnResult,
  knowsPage: boolean,
): Omit<Change, "created"> {
  // A pause covers every cell, and a hint may write on every one.
  const needsAll = [before, after].some(({ status, showsHint }) => status === "paused" || showsHint);
  return {
    cells: knowsPage && !needsAll ? [...touched] : "all",
    statusChanged: before.status !== after.status || before.unranked !== after.unranked,
    marked: logged.some(isMark),
    opened,
  };
}

type Admission = Pick<Played, "seat" | "isElsewhere"> & { readonly game: StoredGame; readonly created: boolean };

function authorise(
  deps: Dependencies,
  visitor: Visitor,
  target: string | Draft,
  input: Input,
  dealer: Dealer,
): Admission {
  if (typeof target !== "string") {
    const created = !input.version;
    return { ...gameOfDraft(deps, visitor, target, { mayCreate: created, dealer }), seat: 0, created };
  }
  const game = existingGame(deps, target);
  const seat = seatOf(deps, game, visitor);
  if (seat === undefined) throw new Refusal("notYourGame");
  return { game, seat, created: false, isElsewhere: game.nextId !== null };
}

function save(deps: Dependencies, game: StoredGame, before: Stage, logged: LoggedMove[]): void {
  if (logged.length > 0) {
    game.log = appendToLog(game.log, logged);
    if (logLength(game.log) > LIMITS.movesPerGame) throw new Refusal("gameTooLong", LIMITS.movesPerGame);
    game.movedAt = deps.now();
    if (before.status === "ready" && game.status !== "ready") recordStart(deps, game);
    if (isOver(game.status)) recordEnd(deps, game);
    // A pause and its end in one batch leave the status as it was, and still move the clock's zero.
    if (game.status !== before.status || !logged.every(isClick)) saveStatus(deps.db, game);
  }
  saveMoves(deps.db, game);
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
  // A plain form names only a cell. That means what it meant on the page that sent it, and counts once.
  const seen = upToDate ? game : replay(game, game.layout, readLog(game.log).slice(0, input.version));
  const move = {
    action: actionOfTap(seen.cells[input.cell], input.tool, settings.questionMarks),
    cell: input.cell,
    ago: 0,
  };
  const isRepeat =
    !upToDate &&
    readLog(game.log)
      .slice(input.version)
      .some(({ action, cell }) => action === move.action && cell === move.cell);
  return isRepeat ? [] : [move];
}

function layBoard(deps: Dependencies, game: StoredGame, start: number, dealer: Dealer): Layout {
  const layout = dealer(game, game.mode, start);
  game.boardId = insertBoard(deps.db, { layout, mode: game.mode, start });
  return layout;
}
