class OverBudget extends Error {}

/** About a second's work, and a few tens of megabytes. A step is one addition of two counts. */
export const STEPS_PER_POSITION = 20_000_000;

/** Bounds work by counting it, not by the clock, so that a position gets the same answer on every machine. */
export class Budget {
  #left: number;
  readonly #within: Budget | undefined;

  /** What is spent from this budget is spent from `within` too. */
  constructor(steps = STEPS_PER_POSITION, within?: Budget) {
    this.#left = steps;
    this.#within = within;
  }

  spend(steps: number): void {
    this.#left -= steps;
    this.#within?.spend(steps);
    if (this.#left < 0) throw new OverBudget();
  }
}

/** What `work` returns, or undefined if it runs out of budget. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
