import type { ShownName } from "../../rules/name.ts";
import type { Outcome } from "../../rules/ranking.ts";

export interface ChallengeRow {
  readonly rank: number;
  readonly name: ShownName;
  readonly own: boolean;
  readonly isSender: boolean;
  readonly outcome: Outcome;
  /** A win's time, or the percentage of the board that a loss cleared. */
  readonly value: number;
  readonly gameId: string | null;
}

export interface ChallengeTableView {
  readonly token: string;
  /** Whether the viewer has finished their attempt. */
  readonly finished: boolean;
  readonly rows: readonly ChallengeRow[];
  /** Whose time is kept out of other people's tables while it is held. */
  readonly held: "own" | "sender's" | null;
  /** Changes whenever what this viewer sees of the table does. */
  readonly digest: string;
}

export interface ChallengeView extends ChallengeTableView {
  /** Whether a win of the viewer's is unranked because they have played on the sender's board. */
  readonly knewBoard: boolean;
  /** The name that the viewer is listed under, if they have not chosen one. */
  readonly generatedName: ShownName | null;
}
