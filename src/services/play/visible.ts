// All that the views are given. Nothing here can hold a layout, so no view can give away a hidden mine.

import type { Hint, Judgement } from "../../rules/advice.ts";
import type { Cells, Status } from "../../rules/cell.ts";
import type { GameKind } from "../../rules/kind.ts";
import type { Move } from "../../rules/move.ts";
import type { Figures, Outcome, Unranked } from "../../rules/ranking.ts";
import type { Ranking } from "../../rules/scores.ts";
import type { Level, Mode, Size } from "../../rules/size.ts";

export type Note = "start" | "safe" | "mine" | "proof" | "second" | "move";

export interface BoardView {
  readonly size: Size;
  readonly cells: Cells;
  readonly status: Status;
  readonly clockMs: number;
  /** The cells that are pointed at. */
  readonly notes?: ReadonlyMap<number, Note>;
  /** Each covered cell's chance of a mine, as the solver sees it from what is on show. */
  readonly chances?: Float64Array;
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
  /** Whether its cells are withheld, because the viewer has yet to finish that board. */
  readonly sealed?: boolean;
  readonly lastMove?: Move;
  readonly hint?: Hint;
  readonly group?: GroupView;
  readonly result: ResultView | null;
}

export type SavedGameView = GameView & { readonly id: string };

export interface ResultView extends Figures {
  readonly playerName: string;
  readonly named: boolean;
  readonly ranked: RankedView | null;
  /** For a daily game, how many days running its player has won. */
  readonly streak: number;
}

export interface RankedView {
  /** Where the player's best stands, which may be an earlier game. */
  readonly rank: number;
  readonly bestMs: number;
  readonly personalBest: boolean;
  /** The time one place higher. */
  readonly nextMs: number | null;
}

/** What a request did to a game. */
export interface Change {
  /** The cells to send again, or all of them when we cannot tell what the page holds. */
  readonly cells: readonly number[] | "all";
  readonly created: boolean;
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

export interface ScoreRow {
  readonly rank: number;
  readonly name: string;
  readonly playerId: string;
  readonly gameId: string;
  readonly ms: number;
  readonly bbbv: number;
  readonly clicks: number;
  readonly noFlag: boolean;
  readonly at: number;
  readonly own: boolean;
}

/** A row's place in a table, which a link to another page of it carries. */
export interface Cursor {
  readonly value: number;
  readonly scoreId: number;
}

export interface TablePage {
  readonly rows: readonly ScoreRow[];
  /** The viewer's row, when it is not on this page. */
  readonly own: (ScoreRow & { readonly cursor: Cursor }) | null;
  readonly previous: Cursor | null;
  readonly next: Cursor | null;
}

export interface TableChoice extends Ranking {
  readonly level: Level;
  readonly mode: Mode;
}

export interface ReviewView {
  readonly game: GameView;
  readonly judgements: readonly Judgement[];
  /** The judgement on show, counted from 0, and the board as it stood before that move. */
  readonly chosen: number;
  readonly board: BoardView;
}

export interface ReplayView {
  readonly id: string;
  readonly mode: Mode;
  readonly board: BoardView;
  /** The cells that differ from the frame before. */
  readonly changed: readonly number[] | "all";
  readonly lastMove: Move | undefined;
  readonly step: number;
  readonly steps: number;
  readonly speed: number;
  readonly playing: { readonly origin: number; readonly nextFrameMs: number } | null;
}

export interface DailyTableView {
  readonly day: string;
  readonly today: string;
  readonly page: TablePage;
  readonly streak: number;
}

export interface BestView {
  readonly contest: string;
  readonly level: Level;
  readonly mode: Mode;
  readonly ms: number;
  readonly rank: number;
  readonly gameId: string;
}

export interface RecentGame extends Pick<GameView, "kind" | "size" | "mode" | "status"> {
  readonly id: string;
  readonly ms: number;
  readonly at: number;
}

export interface ChartView {
  readonly contest: string;
  /** Oldest first. */
  readonly wins: readonly { readonly ms: number; readonly at: number }[];
}

export interface ProfileView {
  readonly id: string;
  readonly name: string;
  readonly own: boolean;
  readonly hasSecretLink: boolean;
  readonly totals: readonly ({ readonly category: string } & Record<
    "played" | "won" | "streak" | "bestStreak",
    number
  >)[];
  readonly bests: readonly BestView[];
  readonly dailyStreak: number;
  readonly recent: readonly RecentGame[];
  readonly chart: ChartView | null;
}

export interface MemberView {
  readonly name: string;
  readonly seat: number;
  readonly hasLeft: boolean;
  readonly movedLast: boolean;
  /** The cells they opened, once the game has ended. */
  readonly opened: number | null;
}

export interface GroupView {
  readonly members: readonly MemberView[];
  /** Whether the group has gone on to another board. */
  readonly hasMovedOn: boolean;
}

export interface InvitationView {
  readonly token: string;
  readonly hostName: string;
  readonly size: Size;
  readonly mode: Mode;
  /** The game's id, for a visitor who has a seat in it already. */
  readonly joinedId: string | null;
}

export interface ChallengeRow {
  readonly rank: number;
  readonly name: string;
  readonly own: boolean;
  readonly isSender: boolean;
  readonly outcome: Outcome;
  /** A win's time, or the percentage of the board that a loss cleared. */
  readonly value: number;
  readonly gameId: string | null;
}

export interface ChallengeView {
  readonly token: string;
  /** Whether the viewer has finished their attempt. */
  readonly finished: boolean;
  readonly rows: readonly ChallengeRow[];
}

export interface SharingView {
  readonly challenge: ChallengeView | null;
  readonly canChallenge?: boolean;
  readonly invitation?: string | null;
  readonly canInvite?: boolean;
  readonly isGuest?: boolean;
}
