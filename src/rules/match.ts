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

export interface MatchProgress extends MatchLength {
  readonly played: number;
}

/** The length of a rematch. An upgrade may have left a match with more rounds than a host can ask for. */
export function lengthOf({ rounds, minutes }: MatchLength): MatchLength {
  return { rounds: Math.min(rounds, LONGEST_MATCH.rounds), minutes };
}

export function isDecided({ rounds, played }: MatchProgress): boolean {
  return played >= rounds;
}

/** Whether it has points that a new match would cut short. */
export function isMidway(match: MatchProgress | undefined): boolean {
  return match !== undefined && match.played > 0 && !isDecided(match);
}
