// A 100×100 board can have 10^3000 layouts, so counts are kept as logarithms. A count of zero is -Infinity, and no
// other count ever rounds to that, which is what makes "safe" and "mine" exact.

export const NONE = Number.NEGATIVE_INFINITY;

export function logSum(a: number, b: number): number {
  if (a === NONE) return b;
  if (b === NONE) return a;
  return a > b ? a + Math.log1p(Math.exp(b - a)) : b + Math.log1p(Math.exp(a - b));
}

const logFactorials = [0];

export function logChoose(n: number, k: number): number {
  if (k < 0 || k > n) return NONE;
  for (let next = logFactorials.length; next <= n; next++) logFactorials.push(logFactorials[next - 1] + Math.log(next));
  return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}

/** How many arrangements there are with each number of mines, from `fewest` up. */
export interface Tally {
  fewest: number;
  counts: number[];
}

export function emptyTally(): Tally {
  return { fewest: 0, counts: [] };
}

/** Adds to `sum` the arrangements of `tally`, each with `mines` more mines and in `ways` ways. */
export function addShifted(sum: Tally, tally: Tally, mines: number, ways: number): void {
  const fewest = tally.fewest + mines;
  if (sum.counts.length === 0) sum.fewest = fewest;
  for (; sum.fewest > fewest; sum.fewest--) sum.counts.unshift(NONE);
  const offset = fewest - sum.fewest;
  while (sum.counts.length < offset + tally.counts.length) sum.counts.push(NONE);
  for (let index = 0; index < tally.counts.length; index++) {
    sum.counts[offset + index] = logSum(sum.counts[offset + index], tally.counts[index] + ways);
  }
}

/** The chance of a mine, given the weight for and against. It is 0 or 1 only when one of them is nothing at all. */
export function chanceOf(mined: number, safe: number): number {
  if (mined === NONE || safe === NONE) return mined === NONE ? 0 : 1;
  return uncertain(1 / (1 + Math.exp(safe - mined)));
}

/** Keeps a chance that is known not to be certain from rounding to a certainty. */
export function uncertain(chance: number): number {
  return Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON / 2);
}
