import { LRUCache } from "lru-cache";
import { TURNS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Stopwatch } from "./stopwatch.ts";

interface Waiting {
  readonly isMove: boolean;
  readonly admit: () => void;
  readonly refuse: (refusal: Refusal) => void;
}

interface Account {
  /** What its latest requests have cost on average, and when the last of them began. */
  averageMs: number;
  servedAt: number;
  /** Whether that last request was a move. */
  isMoving: boolean;
  /** When its share of the thread will have paid for all its requests that were not moves. */
  paidAt: number;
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
/** After this long with no request, an address starts afresh. */
const FORGOTTEN_MS = 30_000;
/** How long its share takes to pay for what an address may use at once. */
const PAGE_CREDIT_MS = TURNS.pageBurstMs / TURNS.pageShare;

/**
 * Shares the main thread between addresses. Each starts one request in a turn of the event loop, so a burst from one
 * never runs back to back in front of another's move. Each request is timed. An address whose requests cost more than
 * its allowance rests between them, for as long as anybody else is there. Cheap requests add up too, so all but moves
 * are held to a share of the thread.
 */
export class Turns {
  readonly #accounts = new LRUCache<string, Account>({ max: ACCOUNTS_KEPT });
  /** The requests that have begun in this turn of the loop, and wait for the group commit at its end. */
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
  async take(address: string, work: (charge: Charge) => Promise<void>, isMove = false): Promise<void> {
    const account = this.#accountOf(address);
    await this.#admission(account, isMove);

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
      await work((ms) => charge(account, ms));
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
      account = { averageMs: 0, servedAt: now, isMoving: false, paidAt: now, isBusy: false, waiting: [] };
      this.#accounts.set(address, account);
    }
    if (this.#latest.account !== account) this.#otherAt = this.#latest.at;
    this.#latest = { account, at: now };
    return account;
  }

  #admission(account: Account, isMove: boolean): Promise<void> {
    if (account.waiting.length >= this.#roomFor(account)) throw refusalOf(account);
    return new Promise((admit, refuse) => {
      account.waiting.push({ isMove, admit, refuse });
      if (!account.isBusy) this.#admitNext(account);
    });
  }

  #admitNext(account: Account): void {
    const { waiting } = account;
    const now = this.#now();
    for (const { refuse } of waiting.splice(this.#roomFor(account))) refuse(refusalOf(account));
    account.isBusy = waiting.length > 0;
    if (!account.isBusy) return;

    const { isMove } = waiting[0];
    const shareAt = isMove ? 0 : account.paidAt - PAGE_CREDIT_MS;
    const restLeftMs = Math.max(account.servedAt + restMs(account), shareAt) - now;
    if (restLeftMs >= 1 && this.#hasCompany(account)) {
      setTimeout(() => this.#admitNext(account), Math.min(restLeftMs, NAP_MS));
    } else {
      account.averageMs *= now - account.servedAt > FORGOTTEN_MS ? 0 : 1 - 1 / TURNS.averageOf;
      account.servedAt = now;
      account.isMoving = isMove;
      // Time that was used while nobody else was there is not owed.
      if (!isMove) account.paidAt = Math.min(Math.max(account.paidAt, now), now + PAGE_CREDIT_MS);
      waiting.shift()?.admit();
    }
  }

  /** How many of its requests may wait. Past a long rest, a queue would only put off the refusal. */
  #roomFor(account: Account): number {
    return restMs(account) >= TURNS.longRestMs && this.#hasCompany(account) ? TURNS.waitingInLongRest : TURNS.waiting;
  }

  #hasCompany(account: Account): boolean {
    return this.#now() - (this.#latest.account === account ? this.#otherAt : this.#latest.at) < COMPANY_MS;
  }

  #switchTo(next: Account | undefined): void {
    const ms = this.#lap();
    if (this.#running) charge(this.#running, ms);
    this.#running = next;
  }

  /** Moves are saved together, so what the group commit took is shared between them. */
  #shareLap(): void {
    const ms = this.#lap();
    for (const { account } of this.#unfinished) charge(account, ms / this.#unfinished.size);
  }
}

function charge(account: Account, ms: number): void {
  const { mostChargedMs, averageOf, pageShare } = TURNS;
  if (!account.isMoving) account.paidAt += Math.min(ms, mostChargedMs) / pageShare;
  account.averageMs = Math.min(account.averageMs + Math.min(ms, mostChargedMs) / averageOf, mostChargedMs);
}

/**
 * The rest grows steeply. A class on a slow core is just past the allowance, and hardly notices: 6 ms earns 6 ms.
 * Work that would stall a move gets about a hundredth of the time: 15 ms earns 1.2 s.
 */
function restMs({ averageMs }: Account): number {
  return Math.min(averageMs * ((averageMs / TURNS.allowanceMs) ** 4 - 1), TURNS.longestRestMs);
}

function refusalOf(account: Account): Refusal {
  return new Refusal("addressTooCostly").retryIn(Math.ceil(restMs(account) / 1000));
}
