import { isDamage, isKnownDamaged, noteDamage } from "../../db/damage.ts";
import { isLocked, ping, sqliteCodeOf } from "../../db/database.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";

/** Throws unless the database answers. */
export function healthOf(deps: Dependencies): "ok" | "damaged" {
  try {
    ping(deps.db);
  } catch (error) {
    if (!isDamage(error)) throw error;
    noteFault(deps, error);
  }
  return isKnownDamaged(deps.db.$client) ? "damaged" : "ok";
}

/** Remembers an error that shows damage, so that the health check need not wait for the next look at the whole file. */
export function noteFault({ db }: Dependencies, error: unknown): void {
  if (isDamage(error)) noteDamage(db.$client);
}

/** Turns a locked or damaged database, or a full disk, into a refusal, so that the page retries. Any other error is a bug. */
export function storageRefusalOf(error: unknown): Refusal | undefined {
  const code = sqliteCodeOf(error) ?? "";
  if (error instanceof Refusal && error.code === "databaseLocked") return error;
  if (isDamage(error)) return new Refusal("databaseDamaged");
  if (isLocked(error)) return new Refusal("databaseLocked");
  return /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/.test(code) ? new Refusal("diskFull") : undefined;
}
