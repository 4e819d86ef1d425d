import { LIMITS } from "./limits.ts";
import type { LoggedMove } from "./move.ts";

/** Why a racer cannot move just now, and for how much longer. */
export interface Halt {
  readonly reason: "countdown" | "freeze";
  readonly ms: number;
}

/** `clockMs` is the race's clock, which is below zero until the start. */
export function haltAt(clockMs: number, last: LoggedMove | undefined): Halt | undefined {
  if (clockMs < 0) return { reason: "countdown", ms: -clockMs };
  const ms = last?.action === "slip" ? last.ms + LIMITS.freezeMs - clockMs : 0;
  return ms > 0 ? { reason: "freeze", ms } : undefined;
}

export interface RaceProgress {
  /** Null until they have cleared the board. */
  readonly finishMs: number | null;
  readonly opened: number;
}

/** Finishers by time, and then the rest by what they have opened. Equals share a rank. */
export function ranked<Racer extends RaceProgress>(racers: readonly Racer[]): (Racer & { rank: number })[] {
  const order = (a: RaceProgress, b: RaceProgress): number =>
    b.opened - a.opened || (a.finishMs ?? 0) - (b.finishMs ?? 0);
  const sorted = racers.toSorted(order);
  return sorted.map((racer) => ({ ...racer, rank: sorted.findIndex((other) => order(other, racer) === 0) + 1 }));
}

/** One point for taking part, and one for each racer who was beaten. */
export function pointsFor(rank: number, ranks: readonly number[]): number {
  return 1 + ranks.filter((other) => other > rank).length;
}
