import { ping, sqliteCodeOf } from "../../db/database.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";

/** Throws unless the database answers. */
export function checkHealth({ db }: Dependencies): void {
  ping(db);
}

/** Turns a locked database or a full disk into a refusal, so that the page retries. Any other error is a bug. */
export function storageRefusalOf(error: unknown): Refusal | undefined {
  const code = sqliteCodeOf(error) ?? "";
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return new Refusal("databaseLocked");
  return /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/.test(code) ? new Refusal("diskFull") : undefined;
}
