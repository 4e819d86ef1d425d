// Views are given only the types in each feature's visible.ts. None can hold a layout, so no view can show a hidden mine.

import type { Explanation, Hint } from "../../rules/advice.ts";
import type { Badge } from "../../rules/badges.ts";
import type { Cells, Status } from "../../rules/cell.ts";
import type { DayClock, DayResult } from "../../rules/daily.ts";
import type { Discrepancy } from "../../rules/discrepancy.ts";
import type { GameKind } from "../../rules/kind.ts";
import type { LoggedMove } from "../../rules/move.ts";
import type { Halt } from "../../rules/race.ts";
import type { ClickSplit, Figures, Unranked } from "../../rules/ranking.ts";
import type { Departure } from "../../rules/rooms.ts";
import type { Mode, Size } from "../../rules/size.ts";
import type { OwnScoreView, RankedView } from "../scores/visible.ts";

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
  /** The noted cell that takes the focus as the page loads, which brings it into sight. */
  readonly focus?: number;
}

/** Where an imported game came from, and how its file disagreed with its moves. */
export interface Imported {
  readonly program: string;
  readonly discrepancy: Discrepancy | null;
}

export interface GameView extends BoardView {
  /** Null until the first move creates the game. */
  readonly id: string | null;
  /** How many moves it has had. */
  readonly version: number;
  readonly kind: GameKind;
  readonly mode: Mode;
  readonly role: "player" | "watcher";
  readonly unranked: Unranked | null;
  /** The day, if the board is a daily one. */
  readonly day: string | null;
  /** How that day stood when the game was read. */
  readonly dayClock: DayClock | null;
  /** Whether its cells are withheld, because the viewer has yet to finish that board. */
  readonly sealed?: boolean;
  readonly lastMove?: LoggedMove;
  readonly hint?: Hint;
  /** Of the move that lost it. */
  readonly explanation?: Explanation;
  /** Who plays it, if it is a board that a room shares. */
  readonly seats?: readonly SeatView[];
  /** Whether that room has gone on to another round. */
  readonly hasMovedOn?: boolean;
  /** The viewer's seat, if they play in it. */
  readonly seat?: number;
  readonly halt?: Halt;
  /** Where it came from, if it was imported. */
  readonly imported?: Imported;
  /** Whether its losing move gives this visitor a drill. It comes with the explanation. */
  readonly hasDrill?: boolean;
  /** For a watcher: whether its player has begun another game, or has made no move for long. */
  readonly abandoned?: "movedOn" | "idle";
  /** For a watcher: whether its player lets them go on to the next game. */
  readonly canFollow?: boolean;
  readonly result: ResultView | null;
}

export type SavedGameView = GameView & { readonly id: string };

export interface ResultView extends Figures {
  readonly split: ClickSplit;
  readonly playerName: string;
  readonly named: boolean;
  readonly ranked: RankedView | null;
  /** These four are shown to its player alone. */
  readonly own: OwnScoreView | null;
  readonly daily: DailyResult | null;
  readonly badges: readonly Badge[];
  readonly linkOffer: Record<string, string> | null;
}

export interface DailyResult {
  /** How many days running its player had cleared, up to its own day. It is 0 if they have not cleared that. */
  readonly streak: number;
  /** The seven days that end with its own. */
  readonly lastDays: readonly DayResult[];
  /** How many the day's table has. */
  readonly rankedWins: number;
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

export interface UnfinishedView {
  readonly id: string;
  readonly size: Size;
}

export interface SeatView {
  readonly name: string;
  readonly seat: number;
  readonly departure: Departure | null;
  readonly movedLast: boolean;
  /** The cells they opened, once the game has ended. */
  readonly opened: number | null;
}
