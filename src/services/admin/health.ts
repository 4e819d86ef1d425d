import { ping, sqliteCodeOf } from "../../db/database.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Context } from "../dependencies.ts";

/** Throws unless the database answers. */
export function checkHealth({ db }: Context): void {
  ping(db);
}

/** The refusal for an error that is the storage's trouble and not a bug. It passes when the trouble does. */
export function storageRefusalOf(error: unknown): Refusal | undefined {
  const code = sqliteCodeOf(error) ?? "";
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return new Refusal("databaseLocked");
  return /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/.test(code) ? new Refusal("diskFull") : undefined;
}
