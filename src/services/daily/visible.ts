import type { LeaderboardPage } from "../scores/visible.ts";

export interface DailyLeaderboardView {
  readonly day: string;
  readonly today: string;
  readonly page: LeaderboardPage;
  readonly streak: number;
}
