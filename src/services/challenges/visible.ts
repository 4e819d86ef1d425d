import type { ShownName } from "../../rules/name.ts";
import type { Outcome } from "../../rules/ranking.ts";
import type { Mode, Size } from "../../rules/size.ts";

export interface ChallengeResult {
  readonly outcome: Outcome;
  /** A win's time, or the percentage of the board that a loss cleared. */
  readonly value: number;
}

export interface ChallengeRow extends ChallengeResult {
  readonly rank: number;
  readonly name: ShownName;
  readonly own: boolean;
  readonly isSender: boolean;
  readonly gameId: string | null;
}

/** A challenge that the viewer has sent or begun. */
export interface ChallengeSummary {
  readonly token: string;
  readonly size: Size;
  readonly mode: Mode;
  readonly isFinished: boolean;
  readonly isSender: boolean;
  readonly isNew: boolean;
  readonly own: ChallengeResult | undefined;
  /** For its sender, the best of the new results, or else of all the others. For anyone else, its sender. */
  readonly other: (ChallengeResult & { readonly name: ShownName }) | undefined;
  /** 1 if the viewer is ahead of the other, -1 if behind, and 0 if they are level. */
  readonly lead: number;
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
