import type { Grade } from "../../rules/daily.ts";
import type { History, HoldReason } from "../../rules/fair-play.ts";
import type { ShownName } from "../../rules/name.ts";
import type { Period, Ranking } from "../../rules/scores.ts";
import type { Level, Mode } from "../../rules/size.ts";

/** Where a player's best time stands. */
export interface BestStanding {
  readonly rank: number;
  readonly bestMs: number;
  /** The time one place higher. */
  readonly nextMs: number | null;
}

/** After a win that is on show: its player's row in the table, which may be an earlier game's. */
export interface RankedView extends BestStanding {
  readonly isThisGame: boolean;
}

/** A player's best time as their own pages give it. It may be held, and then has no rank. */
export interface OwnBest {
  readonly ms: number;
  readonly gameId: string;
  readonly rank: number | null;
}

export type WaitView =
  { readonly reason: Exclude<HoldReason, "history"> } | { readonly reason: "history"; readonly history: History };

/** What only its player is told of a ranked win. */
export interface OwnScoreView {
  readonly isHidden: boolean;
  readonly wait: WaitView | null;
  readonly bestMs: number;
  readonly isBest: boolean;
  /** For their best: the one before it, if there was one. */
  readonly beatenMs: number | null;
  /** How many of their held wins it released. */
  readonly released: number;
}

export interface ScoreRow {
  readonly rank: number;
  readonly name: ShownName;
  readonly playerId: string;
  readonly gameId: string;
  readonly ms: number;
  readonly bbbv: number;
  readonly clicks: number;
  readonly noFlag: boolean;
  readonly day: string;
  /** What its leaderboard is sorted by. */
  readonly value: number;
  readonly own: boolean;
}

/** A row's place in a leaderboard, which a link to another page of it carries. */
export interface Cursor {
  readonly value: number;
  readonly scoreId: number;
}

/** A score that only its player is shown. */
export interface HeldView extends Pick<ScoreRow, "gameId" | "ms" | "day"> {
  /** Null for a daily board. */
  readonly board: { readonly level: Level; readonly mode: Mode } | null;
  readonly wait: WaitView;
}

export interface LeaderboardPage {
  readonly rows: readonly ScoreRow[];
  /** The viewer's row, when it is not on this page. */
  readonly own: (ScoreRow & { readonly cursor: Cursor }) | null;
  /** The viewer's held score that would better their row. */
  readonly held: HeldView | null;
  readonly previous: Cursor | null;
  readonly next: Cursor | null;
}

export interface LeaderboardChoice extends Ranking {
  readonly level: Level;
  readonly mode: Mode;
}

/** A win that is still its player's best time on its board. */
export interface PersonalBest extends Pick<ScoreRow, "name" | "gameId" | "ms"> {
  readonly level: Level;
  readonly mode: Mode;
  readonly agoMs: number;
}

/** The head of a level's table of times. */
export interface LevelTop {
  readonly level: Level;
  readonly mode: Mode;
  readonly period: Period;
  readonly page: LeaderboardPage;
}

export interface OverviewView {
  readonly daily: { readonly grade: Grade | null; readonly page: LeaderboardPage; readonly isPlayed: boolean };
  readonly levels: readonly LevelTop[];
  readonly latest: readonly PersonalBest[];
}

export interface RoomName {
  readonly code: string;
  readonly title: string | null;
}

/** How a room's member has done on today's board. It holds no way to their game. */
export type DayRow = { readonly id: number; readonly name: ShownName } & (
  | { readonly result: "ranked"; readonly rank: number; readonly ms: number }
  | { readonly result: "cleared" | "tried" | "notYet" }
);

/** Today in a room, for one of its members. */
export interface RoomStanding extends RoomName {
  readonly rank: number | null;
  readonly played: number;
  readonly members: number;
}
