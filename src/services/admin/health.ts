import { LRUCache } from "lru-cache";
import { isDamage, isKnownDamaged, noteDamage } from "../../db/damage.ts";
import { isLocked, perDatabase, ping, sqliteCodeOf } from "../../db/database.ts";
import { tryWriting } from "../../db/site-values.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { FREE, write } from "../write.ts";

/** Anyone may ask, so one trial write answers for a second. */
const trials = perDatabase(
  (db) =>
    new LRUCache<"latest", Promise<void>>({
      max: 1,
      ttl: 1000,
      memoMethod: () => write({ db }, FREE, () => tryWriting(db)),
    }),
);

/** Why a move could not be saved just now, or undefined if it could. Throws for a cause that we do not know. */
export async function troubleOf(deps: Dependencies): Promise<Refusal | undefined> {
  if (isKnownDamaged(deps.db.$client)) return new Refusal("databaseDamaged");
  try {
    ping(deps.db);
    await trials(deps.db).memo("latest");
    return undefined;
  } catch (error) {
    noteFault(deps, error);
    const refusal = storageRefusalOf(error);
    if (!refusal) throw error;
    return refusal;
  }
}

/** Remembers an error that shows damage, because the health check reads too little of the file to meet it. */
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
