import { LRUCache } from "lru-cache";
import { type Db, inTransaction } from "../db/database.ts";
import { diskOf, usedBytes } from "../db/space.ts";
import { DAY_MS } from "../rules/calendar.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Visitor } from "./visitors/visitors.ts";

const HOUR_MS = DAY_MS / 24;
const RETRY_SECONDS = 60;

type Who = Pick<Visitor, "address">;

/** Bounds what an address may store. It measures the database's own pages, so no row or index escapes the count. */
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

  /** Call it before storing a new game, challenge, player or device. They stop first, so that games under way can end. */
  checkRoomForNew(who: Who): void {
    this.#checkAddress(who, LIMITS.dailyBytesForNew);
    const { bytes, roomBytes } = this.#measureDisk(this.#db);
    if (roomBytes < Math.min(LIMITS.spareDiskBytes, bytes / 10))
      throw new Refusal("diskNearlyFull").retryIn(RETRY_SECONDS);
  }

  /** Charges an address for what `write` stores. Call it inside a transaction, so that nobody else writes meanwhile. */
  charge<T>(who: Who, write: () => T): T {
    if (!this.#limitsAddresses) return write();
    this.#checkAddress(who, LIMITS.dailyBytes);
    const before = usedBytes(this.#db);
    const result = write();
    const bytes = usedBytes(this.#db) - before;
    if (bytes !== 0) this.#add(who, bytes);
    return result;
  }

  #hour(): number {
    return Math.floor(this.#now() / HOUR_MS);
  }

  /** The present hour and the 24 before it, so that the bound holds for any stretch of a day. */
  #lastDayOf({ address }: Who): { hour: number; bytes: number }[] {
    return this.#stored.get(address)?.filter(({ hour }) => hour >= this.#hour() - 24) ?? [];
  }

  #add(who: Who, bytes: number): void {
    const hours = this.#lastDayOf(who);
    if (hours.at(-1)?.hour !== this.#hour()) hours.push({ hour: this.#hour(), bytes: 0 });
    const latest = hours[hours.length - 1];
    // A game's end frees its shelves. That earns nothing beyond this hour's charges.
    latest.bytes = Math.max(0, latest.bytes + bytes);
    this.#stored.set(who.address, hours);
  }

  #checkAddress(who: Who, most: number): void {
    const stored = this.#lastDayOf(who).reduce((sum, { bytes }) => sum + bytes, 0);
    if (stored >= most) throw new Refusal("storedTooMuch", most / 1e6).retryIn(RETRY_SECONDS);
  }
}

/** A transaction that may add rows, at the visitor's charge. */
export function inChargedTransaction<T>({ db, quota }: Dependencies, who: Who, write: () => T): T {
  return inTransaction(db, () => quota.charge(who, write));
}
