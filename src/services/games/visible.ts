import type { Explanation } from "../../rules/advice.ts";
import type { Badge } from "../../rules/badges.ts";
import type { DayClock, DayResult, Grade } from "../../rules/daily.ts";
import type { Discrepancy } from "../../rules/discrepancy.ts";
import type { ShownName } from "../../rules/name.ts";
import type { Run } from "../../rules/progress.ts";
import type { ClickSplit, Figures } from "../../rules/ranking.ts";
import type { Departure } from "../../rules/rooms.ts";
import type { Size } from "../../rules/size.ts";
import type { PlayView } from "../play/visible.ts";
import type { OwnScoreView, RankedView, RoomStanding } from "../scores/visible.ts";

/** Where an imported game came from, and how its file disagreed with its moves. */
export interface Imported {
  readonly program: string;
  readonly discrepancy: Discrepancy | null;
}

/** The finished game that a player is racing. */
export interface RivalView {
  /** Null if the game is the player's own. */
  readonly name: ShownName | null;
  readonly ms: number;
  readonly isWon: boolean;
  /** When it reached each whole percent of the board. */
  readonly pace: readonly number[];
  /** How far the player has come, which a paused board does not show. */
  readonly ownPercent: number;
  /** Once the player's game is over: 1 if it is ahead of the rival's, -1 if behind, and 0 if they are level. Only a challenge compares two losses. */
  readonly lead?: number;
}

/** A game, with what the other features know of it. */
export interface GameView extends PlayView {
  /** The day, if the board is a daily one. */
  readonly day: string | null;
  /** How that day stood when the game was read. */
  readonly dayClock: DayClock | null;
  readonly grade: Grade | null;
  /** Whether its cells are withheld, because the viewer has yet to finish that board. */
  readonly sealed?: boolean;
  /** Of the move that lost it. */
  readonly explanation?: Explanation;
  /** Who plays it, if it is a board that a room shares. */
  readonly seats?: readonly SeatView[];
  /** Whether that room has gone on to another round. */
  readonly hasMovedOn?: boolean;
  /** The viewer's seat, if they play in it. */
  readonly seat?: number;
  /** Where it came from, if it was imported. */
  readonly imported?: Imported;
  /** Whether its losing move gives this visitor a drill. It comes with the explanation. */
  readonly hasDrill?: boolean;
  /** For a watcher: whether its player lets them go on to the next game. */
  readonly canFollow?: boolean;
  /** For its player alone. It is null if the game had a rival that may no longer be shown. */
  readonly rival?: RivalView | null;
  readonly result: ResultView | null;
}

export type SavedGameView = GameView & { readonly id: string };

export interface ResultView extends Figures {
  readonly split: ClickSplit;
  readonly playerName: ShownName;
  readonly named: boolean;
  readonly ranked: RankedView | null;
  // The fields below are shown to its player alone.
  /** The last games at its level, oldest first, ending with this one. */
  readonly lastGames: readonly Run[];
  readonly own: OwnScoreView | null;
  readonly daily: DailyResult | null;
  readonly badges: readonly Badge[];
  readonly linkOffer: Record<string, string> | null;
  /** The token of the challenge that a reply has become. */
  readonly reply: string | null;
}

export interface DailyResult {
  /** How many days running its player had cleared, up to its own day. It is 0 if they have not cleared that. */
  readonly streak: number;
  /** The seven days that end with its own. */
  readonly lastDays: readonly DayResult[];
  /** How many the day's table has. */
  readonly rankedWins: number;
  /** How today stands in its player's room. */
  readonly room: RoomStanding | undefined;
}

export interface UnfinishedView {
  readonly id: string;
  readonly percent: number;
  readonly size: Size;
}

export interface SeatView {
  readonly name: ShownName;
  readonly seat: number;
  readonly departure: Departure | null;
  readonly movedLast: boolean;
  /** The cells they opened, once the game has ended. */
  readonly opened: number | null;
}
