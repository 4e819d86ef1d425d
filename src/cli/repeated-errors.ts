import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { sqliteCodeOf } from "../db/database.ts";

const QUIET_MS = 60_000;

/**
 * The log for background work, which tries again and again while a fault lasts. It gives each error at once, and then
 * at most once a minute, with the number of `repeats` that it left out. A full disk would otherwise flood the log.
 */
export function withoutRepeats(log: Logger): Logger {
  const known = new LRUCache<string, { loggedAt: number; repeats: number }>({ max: 100 });
  function error(fields: { err: unknown }, message: string): void {
    const key = `${message} ${sqliteCodeOf(fields.err) ?? fields.err}`;
    const last = known.get(key);
    if (last && performance.now() - last.loggedAt < QUIET_MS) {
      last.repeats++;
      return;
    }
    known.set(key, { loggedAt: performance.now(), repeats: 0 });
    log.error({ ...fields, repeats: last?.repeats }, message);
  }
  return Object.assign(log.child({}), { error });
}
