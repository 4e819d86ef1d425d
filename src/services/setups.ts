import { insertBoard } from "../db/boards.ts";
import { findGame, findLatestSoloGame, findUnfinishedGame, insertGame, type StoredGame } from "../db/games.ts";
import { coveredCells, isOver } from "../rules/cell.ts";
import type { Layout } from "../rules/layout.ts";
import type { Unranked } from "../rules/ranking.ts";
import { Refusal } from "../rules/refusal.ts";
import { LEVELS, levelOf, type Mode, type Size, sizeOf } from "../rules/size.ts";
import { existingGame, seatOf } from "./access.ts";
import type { Context } from "./context.ts";
import { startNote } from "./games.ts";
import { hashToken } from "./tokens.ts";
import type { GameView, UnfinishedView } from "./visible.ts";
import { enrol, type Visitor } from "./visitors.ts";

/** The board that a visitor asks for. */
export type Setup =
  | { readonly kind: "fresh"; readonly size: Size; readonly mode: Mode }
  | { readonly kind: "layout"; readonly layout: Layout }
  | { readonly kind: "again"; readonly gameId: string };

/** A game that a page shows, and that its first move will create. `key` is random, and different on each page. */
export interface Draft {
  readonly key: string;
  readonly setup: Setup;
}

interface Plan {
  readonly kind: GameView["kind"];
  readonly size: Size;
  readonly mode: Mode;
  readonly unranked: Unranked | null;
  readonly start: number | null;
  /** Finds or stores the board, or gives null if the first open will lay it. */
  readonly boardId: () => number | null;
}

const PRACTICE = { kind: "practice", unranked: "knownBoard" } as const;

function planOf(context: Context, visitor: Visitor, setup: Setup): Plan {
  switch (setup.kind) {
    case "fresh": {
      const { width, height, mines } = setup.size;
      const smallestOpening = Math.min(2, width) * Math.min(2, height);
      if (setup.mode === "no-guess" && mines > width * height - smallestOpening) {
        throw new Refusal("noGuessImpossible", width, height, mines);
      }
      const unranked = levelOf(setup.size) ? null : "custom";
      return { ...setup, kind: "solo", unranked, start: null, boardId: () => null };
    }
    case "layout": {
      const board = { layout: setup.layout, mode: "classic", start: null } as const;
      return { ...PRACTICE, ...board, size: sizeOf(setup.layout), boardId: () => insertBoard(context.db, board) };
    }
    case "again": {
      const game = existingGame(context, setup.gameId);
      const ownPractice = game.kind === "practice" && seatOf(context, game, visitor) !== undefined;
      if (!ownPractice && !isOver(game.status)) throw new Refusal("notOver");
      return { ...PRACTICE, size: sizeOf(game), mode: game.mode, start: game.start, boardId: () => game.boardId };
    }
  }
}

export function showDraft(context: Context, visitor: Visitor, setup: Setup): GameView {
  const { kind, size, mode, unranked, start } = planOf(context, visitor, setup);
  const cells = coveredCells(size.width * size.height);
  const blank = { id: null, version: 0, status: "ready", clockMs: 0, role: "player", result: null } as const;
  return { ...blank, kind, size, mode, unranked, notes: startNote(start), cells, lastMove: undefined };
}

/** The draft's game, created by its first request. Call it inside a transaction. */
export function gameOfDraft(context: Context, visitor: Visitor, { key, setup }: Draft, isFirst: boolean): StoredGame {
  // The id follows from the cookie and the key, so a retry, or a click queued behind the first, finds the same game.
  const publicId = hashToken(`${visitor.token} ${key}`);
  const created = findGame(context.db, publicId);
  if (created) return created;
  // The page has had answers from a game that this cookie does not lead to.
  if (!isFirst) throw new Refusal("notYourGame");
  const { kind, size, mode, unranked, boardId } = planOf(context, visitor, setup);
  const playerId = enrol(context, visitor).id;
  const movedAt = context.now();
  return insertGame(context.db, { ...size, publicId, playerId, boardId: boardId(), kind, mode, unranked, movedAt });
}

/** What the visitor played last, or the beginner's level. */
export function usualBoard({ db }: Context, { player }: Visitor): { size: Size; mode: Mode } {
  const last = player && findLatestSoloGame(db, player.id);
  return last ? { size: sizeOf(last), mode: last.mode } : { size: LEVELS.beginner, mode: "classic" };
}

export function unfinishedGame({ db }: Context, { player }: Visitor): UnfinishedView | null {
  const game = player && findUnfinishedGame(db, player.id);
  return game ? { id: game.publicId, size: sizeOf(game) } : null;
}
