import type { Result } from "./cell.ts";

/** What a replay file says of its own game, as far as it says. */
export interface Stated {
  readonly result?: Result;
  readonly ms?: number;
}

/** How a file's moves disagree with what it says. "noEnd" is for moves that stop early in a file that says nothing of it. */
export type Discrepancy =
  | { readonly kind: "result"; readonly result: Result }
  | { readonly kind: "time"; readonly ms: number }
  | { readonly kind: "noEnd" };

/** Programs round their times, and stop their clocks a moment after the last click. */
const TOLERANCE_MS = 100;

export function discrepancyOf(stated: Stated, played: Required<Stated>): Discrepancy | null {
  if (stated.result && stated.result !== played.result) return { kind: "result", result: stated.result };
  // The clock of a game that was stopped ran on after its last click.
  if (played.result === "unfinished") return stated.result ? null : { kind: "noEnd" };
  const { ms = played.ms } = stated;
  return Math.abs(ms - played.ms) > TOLERANCE_MS ? { kind: "time", ms } : null;
}
