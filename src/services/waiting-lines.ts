import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { BUDGET } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";

interface Line {
  /** Settles when the last one in the line is let through. */
  last: Promise<void>;
  length: number;
  /** The milliseconds of the thread that it could still use at `at`. */
  budgetMs: number;
  at: number;
}

/**
 * Shares the one thread that answers everybody. Work that may be costly waits in its address's line, which lets one
 * piece through in every other pass of the event loop. Everyone's moves are answered in between. Each piece is
 * timed, and charged to the line's budget.
 */
export class WaitingLines {
  readonly #lines = new LRUCache<string, Line>({
    max: 10_000,
    memoMethod: () => ({ last: Promise.resolve(), length: 0, budgetMs: BUDGET.mostMs, at: performance.now() }),
  });
  readonly #limitsAddresses: boolean;

  constructor(limitsAddresses: boolean) {
    this.#limitsAddresses = limitsAddresses;
  }

  /** `name` is an address, or names some work of the server's own. What the caller does next is charged to it. */
  async wait(name: string): Promise<void> {
    const line = this.#lines.memo(name);
    // In the first pass, the moves that came during the last piece are read and committed.
    line.last = line.last.then(() => setImmediate()).then(() => setImmediate());
    line.length++;
    await line.last;
    line.length--;
    const began = performance.now();
    // Node runs this once the caller has finished, or has had to wait for a socket, a commit or the solver.
    process.nextTick(() => this.charge(name, performance.now() - began));
  }

  charge(name: string, ms: number): void {
    const line = this.#refilled(name);
    line.budgetMs = Math.max(-BUDGET.mostMs, line.budgetMs - Math.min(ms, BUDGET.mostChargedMs));
  }

  /** A full line takes no more requests, so that those whose senders have hung up cannot pile up in it. */
  isFull(address: string): boolean {
    return this.#limitsAddresses && this.#lines.memo(address).length >= BUDGET.waiting;
  }

  /** Like `wait`, for a request that can still be refused. */
  async admit(address: string): Promise<void> {
    if (this.isFull(address)) throw new Refusal("addressTooCostly");
    await this.wait(address);
    if (!this.hasBudget(address)) throw new Refusal("addressTooCostly");
  }

  hasBudget(address: string): boolean {
    return !this.#limitsAddresses || this.#refilled(address).budgetMs > 0;
  }

  #refilled(name: string): Line {
    const [line, now] = [this.#lines.memo(name), performance.now()];
    line.budgetMs = Math.min(BUDGET.mostMs, line.budgetMs + (now - line.at) * BUDGET.share);
    line.at = now;
    return line;
  }
}
