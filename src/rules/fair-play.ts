/** Why a score is held. The names are stored. */
export const SIGNALS = ["pace", "even", "burst", "reach", "luck", "unchecked", "newcomer", "rush"] as const;
export type Signal = (typeof SIGNALS)[number];

/** The signals that a score's row names. */
export function signalsIn(stored: string): Signal[] {
  return SIGNALS.filter((signal) => stored.split(" ").includes(signal));
}
