import type { DayClock, DayResult, Grade } from "../../rules/daily.ts";
import type { HeldView, LeaderboardPage } from "../scores/visible.ts";

/** How far the visitor has come with their attempt at a day's board. */
export type DailyStage = "new" | "begun" | "finished";

export interface ClosingGame extends DayClock {
  readonly id: string;
  /** It was lost, and can be taken back. */
  readonly finished: boolean;
}

export interface StreakView {
  readonly days: number;
  readonly longest: number;
}

export interface DailyLeaderboardView {
  readonly clock: DayClock;
  /** On that day, and today. */
  readonly stage: DailyStage;
  readonly todayStage: DailyStage;
  readonly page: LeaderboardPage;
  readonly streak: StreakView;
}

export interface DayView {
  readonly day: string;
  /** Null for a day that is still to be played or finished, or that was over before the visitor came. */
  readonly result: DayResult | null;
  /** Whether the visitor can still clear its board. */
  readonly isOpen: boolean;
  readonly grade: Grade | null;
  /** Of a ranked win. */
  readonly ms: number | undefined;
}

export interface MonthView {
  readonly month: string;
  readonly today: string;
  readonly days: readonly DayView[];
}

export interface LadderView {
  /** Its Monday. */
  readonly week: string;
  readonly isCurrent: boolean;
  readonly hasPlayedToday: boolean;
  readonly page: LeaderboardPage;
  /** The visitor's wins of that week that are not counted while they are held. */
  readonly held: readonly HeldView[];
}

export interface DailyOverview {
  /** Whether this browser has no player yet. */
  readonly isStranger: boolean;
  readonly streak: StreakView;
  readonly month: MonthView;
  readonly ladder: LadderView;
}
