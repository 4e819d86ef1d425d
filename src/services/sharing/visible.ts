import type { ChallengeView } from "../challenges/visible.ts";

export interface SharingView {
  readonly challenge: ChallengeView | null;
  readonly canChallenge?: boolean;
  /** Whether the game's link shows a stranger none of its cells. */
  readonly isSealed?: boolean;

  readonly canInvite?: boolean;
}
