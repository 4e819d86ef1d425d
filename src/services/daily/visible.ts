import type { LeaderboardPage } from "../scores/visible.ts";

/** How far the visitor has come with their attempt at a day's board. */
export type DailyStage = "new" | "begun" | "finished";

export interface ClosingGame {
  readonly id: string;
  readonly day: string;
}

export interface DailyLeaderboardView {
  readonly day: string;
  readonly shownAt: number;
  readonly stage: DailyStage;
  readonly page: LeaderboardPage;
  readonly streak: number;
}
