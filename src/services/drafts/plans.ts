import { findSendersGame } from "../../db/challenges.ts";
import { findDailyBoard } from "../../db/daily.ts";
import { findRival } from "../../db/games/rivals.ts";
import type { StoredBoard } from "../../db/play/boards.ts";
import { findFirstGameOnBoard, type StoredGame } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-encoding.ts";
import { todayOf } from "../../db/site.ts";
import { DAILY_SIZE, dailyMode, dailyStart, isDailyDay } from "../../rules/daily.ts";
import type { GameKind } from "../../rules/kind.ts";
import { traitsOf } from "../../rules/kind.ts";
import type { Layout } from "../../rules/layout.ts";
import { firstSafeOpen } from "../../rules/minefield.ts";
import type { LoggedMove } from "../../rules/move.ts";
import { isClick } from "../../rules/move.ts";
import { checkFits } from "../../rules/no-guess.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Mode, type Size, sizeOf } from "../../rules/size.ts";
import { existingChallenge } from "../challenges/challenges.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame, finishedGame, hasFinished } from "../games/access.ts";
import { clockOfDay } from "../games/daily-result.ts";
import { seatOf } from "../play/moves.ts";
import type { Visitor } from "../visitors/visitors.ts";

/** The board that a visitor asks for. */
export type Setup =
  | { readonly source: "fresh"; readonly size: Size; readonly mode: Mode; readonly isReply?: boolean }
  | { readonly source: "rival"; readonly gameId: string }
  | { readonly source: "layout"; readonly layout: Layout; readonly first?: number }
  | { readonly source: "challenge"; readonly token: string }
  | { readonly source: "again"; readonly gameId: string; readonly move?: number }
  | { readonly source: "daily" | "pastDaily"; readonly day: string };

/** The game that a setup calls for. Making a plan stores nothing. */
export interface Plan {
  readonly kind: GameKind;
  readonly size: Size;
  readonly mode: Mode;
  /** The stored board, if there is one yet. */
  readonly boardId: number | null;
  /** Null if the mines are still to be laid. */
  readonly layout: Layout | null;
  /** The cell that the first open goes to, wherever it is aimed. */
  readonly start: number | null;
  /** For practice on a board with no such cell: where the board's first game began. It is only marked. */
  readonly begunAt?: number;
  readonly day: string | null;
  readonly challenge: string | null;
  /** For practice from the middle of a game: the moves that lead there. */
  readonly lead?: readonly LoggedMove[];
  readonly rivalId?: number | null;
  readonly isReply?: boolean;
}

const NO_BOARD = { boardId: null, layout: null, start: null, day: null, challenge: null };

export function planOf(deps: Dependencies, visitor: Visitor, setup: Setup): Plan {
  switch (setup.source) {
    case "fresh":
      checkFits(setup.size, setup.mode);
      return { ...NO_BOARD, kind: "solo", size: setup.size, mode: setup.mode, isReply: setup.isReply };
    case "layout": {
      const { layout, first } = setup;
      const begunAt = first !== undefined && first < layout.width * layout.height ? first : undefined;
      return { ...NO_BOARD, kind: "practice", size: sizeOf(layout), mode: "classic", layout, begunAt };
    }
    case "again":
      return { ...boardToRepeat(deps, visitor, setup), kind: "practice" };
    case "rival":
      return { ...boardOfRival(deps, visitor, setup.gameId), kind: "practice" };
    case "challenge": {
      const board = existingChallenge(deps, setup.token);
      return { ...storedBoard(board), kind: "challenge", rivalId: findSendersGame(deps.db, board.id)?.id };
    }
    case "daily":
      // Always today's board, whichever day the page was loaded on.
      return { ...boardOfDay(deps, todayOf(deps)), kind: "daily" };
    case "pastDaily":
      return { ...boardOfPastDay(deps, visitor, setup.day), kind: "practice" };
  }
}

type PlannedBoard = Omit<Plan, "kind">;

function storedBoard(board: StoredBoard): PlannedBoard {
  const { id: boardId, mode, bits, start, day, challenge } = board;
  const size = sizeOf(board);
  return { boardId, size, mode, layout: { ...size, bits }, start, day, challenge };
}

/** A player may start their own practice over at any time. Any other game has to have ended. */
function boardToRepeat(
  deps: Dependencies,
  visitor: Visitor,
  { gameId, move }: { gameId: string; move?: number },
): PlannedBoard {
  const game = existingGame(deps, gameId);
  const isOwn = seatOf(deps, game, visitor) !== undefined;
  const isOwnPractice = isOwn && traitsOf(game).isPractice;
  if (!isOwnPractice || move !== undefined) finishedGame(deps, visitor, gameId);
  if (move !== undefined) return { ...boardOfGame(deps, game), lead: leadTo(game, move) };
  // Starting over keeps the rival. Any other win of one's own is itself the time to beat.
  const isTheRival = game.status === "won" && !(isOwnPractice && game.rivalId);
  return { ...boardOfGame(deps, game), rivalId: isOwn ? (isTheRival ? game.id : game.rivalId) : null };
}

function boardOfRival(deps: Dependencies, visitor: Visitor, gameId: string): PlannedBoard {
  const game = finishedGame(deps, visitor, gameId);
  if (game.status !== "won" || !findRival(deps.db, game.id)) throw new Refusal("noRival");
  return { ...boardOfGame(deps, game), rivalId: game.id };
}

function boardOfGame({ db }: Dependencies, game: StoredGame): PlannedBoard {
  const { boardId, mode, layout, start, day, challenge } = game;
  const first = boardId === null ? undefined : findFirstGameOnBoard(db, boardId);
  const begunAt = first && layout ? firstSafeOpen(layout, readLog(first.log)) : undefined;
  return { boardId, size: sizeOf(game), mode, layout, start, begunAt, day, challenge };
}

/** The clicks before a game's `move`th logged move, as one player's. */
function leadTo(game: StoredGame, move: number): LoggedMove[] {
  const moves = readLog(game.log);
  if (move < 1 || move > moves.length) throw new Refusal("badField", { field: "move", expected: `1–${moves.length}` });
  return moves
    .slice(0, move - 1)
    .filter(isClick)
    .map((click) => ({ ...click, seat: 0 }));
}

/** A day's mines are laid when someone first plays it, so until then there is nothing to predict or to leak. */
function boardOfDay({ db }: Dependencies, day: string): PlannedBoard {
  const board = findDailyBoard(db, day);
  return board
    ? storedBoard(board)
    : { ...NO_BOARD, size: DAILY_SIZE, mode: dailyMode(day), day, start: dailyStart(day) };
}

function boardOfPastDay(deps: Dependencies, visitor: Visitor, day: string): PlannedBoard {
  if (!isDailyDay(day, todayOf(deps))) throw new Refusal("unknownDay");
  const board = boardOfDay(deps, day);
  if (clockOfDay(deps, day).closesInMs > 0 && !hasFinished(deps, board.boardId, visitor))
    throw new Refusal("dailyStillOpen");
  return board;
}
