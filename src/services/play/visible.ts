// Views are given only the types in each feature's visible.ts. None can hold a layout, so no view can show a hidden mine.

import type { Hint } from "../../rules/advice.ts";
import type { Cells, Status } from "../../rules/cell.ts";
import type { GameKind } from "../../rules/kind.ts";
import type { LoggedMove } from "../../rules/move.ts";
import type { Halt } from "../../rules/race.ts";
import type { Unranked } from "../../rules/ranking.ts";
import type { Mode, Size } from "../../rules/size.ts";

export type Sign =
  | "start"
  | "safe"
  | "mine"
  | "proof"
  | "second"
  | "counted"
  | "unproved"
  | "move"
  | "hit"
  | "wrong"
  | "uncovered"
  | "wasted";
/** A chord's number can be part of a proof too, and then bears both signs. */
export type Note = Sign | `${Sign} move`;

export interface BoardView {
  readonly size: Size;
  readonly cells: Cells;
  readonly status: Status;
  readonly clockMs: number;
  /** What the counter shows while a pause withholds the cells, and the flags with them. */
  readonly minesLeft?: number;
  /** The cells that are pointed at. */
  readonly notes?: ReadonlyMap<number, Note>;
  /** Each covered cell's chance of a mine, as the solver sees it from what is on show. */
  readonly chances?: Float64Array;
  /** The time that was spent around each cell, and how much of it gets the darkest shade. */
  readonly heat?: { readonly ms: Uint32Array; readonly darkestMs: number };
  /** The noted cell that matters most, and so must be in sight. */
  readonly focus?: number;
}

/** A game, as far as playing it goes. */
export interface PlayView extends BoardView {
  /** Null until the first move creates the game. */
  readonly id: string | null;
  /** How many moves it has had. */
  readonly version: number;
  readonly kind: GameKind;
  readonly mode: Mode;
  readonly role: "player" | "watcher";
  readonly unranked: Unranked | null;
  /** Whether a win is to be sent as a challenge. A restart keeps that until there is one. */
  readonly isReply?: boolean;
  readonly lastMove?: LoggedMove;
  readonly hint?: Hint;
  readonly halt?: Halt;
  /** For a watcher: whether its player has begun another game, or has made no move for long. */
  readonly abandoned?: "movedOn" | "idle";
}

/** What a request did to a game. */
export interface Change {
  /** The cells to send again, or all of them when we cannot tell what the page holds. */
  readonly cells: readonly number[] | "all";
  readonly statusChanged: boolean;
  /** Whether it set or cleared a mark. */
  readonly marked: boolean;
  /** The safe cells that it opened. */
  readonly opened: readonly number[];
}
