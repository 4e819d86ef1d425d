import { LIMITS } from "./limits.ts";

export interface MatchLength {
  readonly rounds: number;
  /** The most that one round may take. */
  readonly minutes: number;
}

/** With the pauses between its rounds, this fits in twenty minutes. */
export const USUAL_MATCH: MatchLength = { rounds: 3, minutes: 5 };
export const LONGEST_MATCH: MatchLength = { rounds: LIMITS.matchRounds, minutes: LIMITS.raceMs / 60_000 };

/** How many places a podium has. */
export const PODIUM = 3;

/** An open match has no length, and so no end. */
export interface MatchProgress {
  readonly rounds: number | null;
  readonly minutes: number | null;
  readonly played: number;
}

export function lengthOf({ rounds, minutes }: MatchProgress): MatchLength | undefined {
  return rounds === null || minutes === null ? undefined : { rounds, minutes };
}

export function isDecided({ rounds, played }: MatchProgress): boolean {
  return rounds !== null && played >= rounds;
}

/** Whether it has points that a new match would cut short. */
export function isMidway(match: MatchProgress | undefined): boolean {
  return match !== undefined && match.played > 0 && !isDecided(match);
}

export function roundMsOf({ minutes }: MatchProgress): number {
  return minutes === null ? LIMITS.raceMs : minutes * 60_000;
}
