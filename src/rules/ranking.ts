import type { Level } from "./size.ts";

export type Unranked =
  | "custom"
  | "knownBoard"
  | "paused"
  | "hinted"
  | "quickFlags"
  | "tooEasy"
  | "tooFast"
  | "shared"
  | "race"
  | "imported"
  | "late"
  | "interrupted";

/** What a finished game measured. */
export interface Figures {
  readonly ms: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly clicks: number;
  readonly noFlag: boolean;
}

/** A game's clicks by what they were. Of its marks, only those that set a flag are counted. */
export type ClickSplit = Readonly<Record<"opens" | "flags" | "chords", number>>;

/** How long the whole board would have taken at the same pace. Null if too little was played to tell. */
export function estimatedMs({ ms, bbbv, solvedBbbv }: Figures): number | null {
  return solvedBbbv > 1 && ms > 0 ? Math.round((ms * bbbv) / solvedBbbv) : null;
}

const MIN_BBBV: Record<Level, number> = { beginner: 5, pocket: 18, intermediate: 30, expert: 100 };
const MAX_BBBV_PER_SECOND = 15;

/** Why a win's own figures keep it out of the leaderboards, if they do. Without a level, any board is hard enough. */
export function flawOfWin({ bbbv, ms }: Figures, level: Level | undefined): Unranked | null {
  if (level && bbbv < MIN_BBBV[level]) return "tooEasy";
  return bbbv * 1000 > MAX_BBBV_PER_SECOND * ms ? "tooFast" : null;
}

/** 3BV a second. A game of one click has no speed. */
export function speedOf(solvedBbbv: number, ms: number): number | null {
  return ms > 0 ? (solvedBbbv * 1000) / ms : null;
}

/** How an attempt at a challenge ended, best first. The position in this list is stored. */
export const OUTCOMES = ["won", "wonUnranked", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** 1 if the first of two attempts at a challenge is ahead in its table, -1 if behind, and 0 if they are level. */
export function leadOfAttempt(own: { outcome: number; value: number }, other: typeof own): number {
  return Math.sign(other.outcome - own.outcome || other.value - own.value);
}
