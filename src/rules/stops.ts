// How much thought a board needs. A stop is a moment at which no single number settles any cell: docs/solver.md has the measure.

import { LIMITS } from "./limits.ts";
import { Refusal } from "./refusal.ts";
import { LEVEL_NAMES, LEVELS, type Level, type Mode, type Size } from "./size.ts";

/** The stops that a board is made to have. */
export interface Aim {
  /** At least this many at which two numbers settle a cell. */
  readonly patterns: number;
  readonly mostPatterns?: number;
  /** At least this many that take more, or the mine counter. 0 forbids them. */
  readonly deep: number;
}

/** A board to be made, which logic alone wins from `start`. */
export interface Order {
  readonly size: Size;
  readonly start: number;
  readonly aim?: Aim;
}

/** A person can find a proof of this many numbers, and a hint can tell it. */
export const LONGEST_PROOF = 5;

const HARD_AIMS: Record<Level, Aim> = {
  beginner: { patterns: 2, deep: 1 },
  pocket: { patterns: 4, deep: 2 },
  intermediate: { patterns: 5, deep: 2 },
  expert: { patterns: 8, deep: 3 },
};

/** Outside these bounds the search for a hard board is slow, or finds nothing. */
const HARD_BOUNDS = { leastSide: 8, mostCells: LIMITS.hardCells, leastShare: 0.12, mostShare: 0.25 };

/** A custom board takes the aim of the largest level that has no more cells. A board in another mode has none. */
export function aimOf({ width, height }: Size, mode: Mode): Aim | undefined {
  if (mode !== "hard") return undefined;
  const level = LEVEL_NAMES.findLast((name) => LEVELS[name].width * LEVELS[name].height <= width * height);
  return HARD_AIMS[level ?? "beginner"];
}

export function checkHardFits({ width, height, mines }: Size): void {
  const { leastSide, mostCells, leastShare, mostShare } = HARD_BOUNDS;
  const cells = width * height;
  if (Math.min(width, height) < leastSide || cells > mostCells)
    throw new Refusal("hardBadShape", { width, height, mines, leastSide, mostCells });
  const [least, most] = [Math.ceil(leastShare * cells), Math.floor(mostShare * cells)];
  if (mines < least || mines > most) throw new Refusal("hardBadMines", { width, height, mines, least, most });
}
