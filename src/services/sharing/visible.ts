import type { ChallengeView } from "../challenges/visible.ts";

export interface SharingView {
  readonly challenge: ChallengeView | null;
  readonly canChallenge?: boolean;
  readonly invitation?: string | null;
  readonly canInvite?: boolean;
  readonly isGuest?: boolean;
}
