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

/** Sorts by `order`, and gives each its place. Equals share one. */
export function rankedBy<Item>(
  items: readonly Item[],
  order: (a: Item, b: Item) => number,
): (Item & { rank: number })[] {
  const sorted = items.toSorted(order);
  let rank = 1;
  return sorted.map((item, index) => {
    if (index > 0 && order(sorted[index - 1], item) !== 0) rank = index + 1;
    return { ...item, rank };
  });
}

/** Finishers by time, and then the rest by what they have opened. */
export function raceOrder(a: RaceProgress, b: RaceProgress): number {
  return b.opened - a.opened || (a.finishMs ?? 0) - (b.finishMs ?? 0);
}

/** One point for taking part, and one for each racer who was beaten. */
export function pointsFor(rank: number, ranks: readonly number[]): number {
  return 1 + ranks.filter((other) => other > rank).length;
}
