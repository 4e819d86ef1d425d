import { LRUCache } from "lru-cache";
import type { Db } from "../db/database.ts";
import { diskOf } from "../db/space.ts";
import { DAY_MS } from "../rules/calendar.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";

/** About what a row takes with its indexes, not counting cells, mines or moves. */
export const ROW_BYTES = 160;

const HOUR_MS = DAY_MS / 24;
const RETRY_SECONDS = 60;

/** Bounds what an address may store in a day, by the estimates that writes give. */
export class Quota {
  readonly #db: Db;
  readonly #now: () => number;
  readonly #limitsAddresses: boolean;
  readonly #measureDisk: typeof diskOf;
  /** What each address stored in each hour, oldest first. */
  readonly #stored = new LRUCache<string, { hour: number; bytes: number }[]>({ max: 10_000 });

  constructor(db: Db, now: () => number, limitsAddresses: boolean, measureDisk = diskOf) {
    this.#measureDisk = measureDisk;
    this.#db = db;
    this.#now = now;
    this.#limitsAddresses = limitsAddresses;
  }

  checkSpace(address: string, most: number = LIMITS.dailyBytes): void {
    const stored = this.#lastDayOf(address).reduce((sum, { bytes }) => sum + bytes, 0);
    if (stored >= most) throw new Refusal("storedTooMuch", { megabytes: most / 1e6 }).retryIn(RETRY_SECONDS);
  }

  checkSpaceForNew(address: string): void {
    this.checkSpace(address, LIMITS.dailyBytesForNew);
    const { bytes, freeBytes } = this.#measureDisk(this.#db);
    if (freeBytes < Math.min(LIMITS.spareDiskBytes, bytes / 10))
      throw new Refusal("diskNearlyFull").retryIn(RETRY_SECONDS);
  }

  charge(address: string, bytes: number): void {
    if (!this.#limitsAddresses) return;
    const latest = this.#stored.get(address)?.at(-1);
    if (latest?.hour === this.#hour()) latest.bytes += bytes;
    else this.#stored.set(address, [...this.#lastDayOf(address), { hour: this.#hour(), bytes }]);
  }

  #hour(): number {
    return Math.floor(this.#now() / HOUR_MS);
  }

  /** The present hour and the 24 before it, so that the bound holds for any stretch of a day. */
  #lastDayOf(address: string): { hour: number; bytes: number }[] {
    const firstHour = this.#hour() - 24;
    return this.#stored.get(address)?.filter(({ hour }) => hour >= firstHour) ?? [];
  }
}
