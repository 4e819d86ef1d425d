import { LRUCache } from "lru-cache";
import { TURNS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Stopwatch } from "./stopwatch.ts";

interface Waiting {
  readonly since: number;
  readonly admit: () => void;
  readonly refuse: (refusal: Refusal) => void;
}

interface Account {
  /** How much work the address may still do without a rest. Below zero, it owes one. */
  creditMs: number;
  creditedAt: number;
  /** Whether it is in a turn or a rest, at whose end its next request is looked at. */
  isBusy: boolean;
  readonly waiting: Waiting[];
}

/** Charges a request's address for work that the stopwatch cannot see. */
export type Charge = (ms: number) => void;

const ACCOUNTS_KEPT = 10_000;
/** How long after another address's request somebody is still taken to be there. */
const COMPANY_MS = 2000;
/** A rest is looked at again this often, because the others may have left. */
const NAP_MS = 100;

/**
 * Shares the main thread between addresses. Each starts one request in a turn of the event loop, so a burst from one
 * never runs back to back in front of another's move. Each request is timed. An address whose requests cost more than
 * they are allowed runs out of credit, and then rests between them for as long as anybody else is there.
 */
export class Turns {
  readonly #accounts = new LRUCache<string, Account>({ max: ACCOUNTS_KEPT });
  /** The requests that have begun in this turn of the loop, and wait for the joint commit at its end. */
  readonly #unfinished = new Set<{ readonly account: Account }>();
  readonly #lap: Stopwatch;
  readonly #now: () => number;
  /** Who pays for the time that is passing. */
  #running: Account | undefined;
  #latest: { account?: Account; at: number } = { at: -Infinity };
  /** When an address other than the latest was last heard from. */
  #otherAt = -Infinity;

  constructor(lap: Stopwatch, now: () => number = () => performance.now()) {
    this.#lap = lap;
    this.#now = now;
  }

  /** Does `work` in the address's next turn. */
  async take(address: string, work: (charge: Charge) => Promise<void>): Promise<void> {
    const account = this.#accountOf(address);
    await this.#admission(account);

    const turn = { account };
    let hasYielded = false;
    this.#switchTo(account);
    // A tick comes once every promise has gone as far as it can. So all the time until then is this request's, and
    // what it has put off to the end of the loop's turn comes before the address's next request.
    process.nextTick(() => {
      hasYielded = true;
      this.#switchTo(undefined);
      setImmediate(() => {
        this.#unfinished.delete(turn);
        this.#admitNext(account);
      });
    });
    this.#unfinished.add(turn);
    try {
      await work((ms) => this.#charge(account, ms));
    } finally {
      if (hasYielded) {
        // It may have outlived its turn, as when it waited for the solver.
        this.#unfinished.add(turn);
        this.#shareLap();
      }
      this.#unfinished.delete(turn);
    }
  }

  #accountOf(address: string): Account {
    const now = this.#now();
    let account = this.#accounts.get(address);
    if (!account) {
      account = { creditMs: TURNS.creditMs, creditedAt: now, isBusy: false, waiting: [] };
      this.#accounts.set(address, account);
    }
    if (this.#latest.account !== account) this.#otherAt = this.#latest.at;
    this.#latest = { account, at: now };
    return account;
  }

  #admission(account: Account): Promise<void> {
    if (account.waiting.length >= TURNS.waiting) throw this.#refusal(account);
    return new Promise((admit, refuse) => {
      account.waiting.push({ since: this.#now(), admit, refuse });
      if (!account.isBusy) this.#admitNext(account);
    });
  }

  #admitNext(account: Account): void {
    const { waiting } = account;
    const now = this.#now();
    while (waiting.length > 0 && now - waiting[0].since > TURNS.waitMs) waiting.shift()?.refuse(this.#refusal(account));
    account.isBusy = waiting.length > 0;
    if (!account.isBusy) return;

    const refilled = Math.min(account.creditMs + (now - account.creditedAt) * TURNS.share, TURNS.creditMs);
    account.creditMs = Math.max(account.creditMs, refilled);
    account.creditedAt = now;
    const hasCompany = now - (this.#latest.account === account ? this.#otherAt : this.#latest.at) < COMPANY_MS;
    if (account.creditMs < 0 && hasCompany) {
      setTimeout(() => this.#admitNext(account), Math.min(restMs(account), NAP_MS));
    } else {
      this.#credit(account, TURNS.allowanceMs);
      waiting.shift()?.admit();
    }
  }

  #switchTo(next: Account | undefined): void {
    const ms = this.#lap();
    if (this.#running) this.#charge(this.#running, ms);
    this.#running = next;
  }

  /** Moves are saved together, so what the joint commit took is shared between them. */
  #shareLap(): void {
    const ms = this.#lap();
    for (const { account } of this.#unfinished) this.#charge(account, ms / this.#unfinished.size);
  }

  #charge(account: Account, ms: number): void {
    this.#credit(account, -Math.min(ms, TURNS.mostChargedMs));
  }

  #credit(account: Account, ms: number): void {
    account.creditMs = Math.max(-TURNS.mostOwedMs, Math.min(account.creditMs + ms, TURNS.mostSavedMs));
  }

  #refusal(account: Account): Refusal {
    return new Refusal("addressTooCostly").retryIn(Math.ceil(restMs(account) / 1000));
  }
}

function restMs({ creditMs }: Account): number {
  return -creditMs / TURNS.share;
}
