import type { Outcome } from "../../rules/ranking.ts";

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
