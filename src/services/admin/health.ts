import { isLocked, ping, sqliteCodeOf } from "../../db/database.ts";
import { inJointCommit } from "../../db/joint-commit.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";

/** Throws unless the database answers. */
export function checkHealth({ db }: Dependencies): void {
  ping(db);
}

/** Settles in a turn of the event loop in which the write lock was free, or refuses once the wait is too long. */
export function untilWritable({ db }: Dependencies): Promise<void> {
  return inJointCommit(db, () => {});
}

/** Turns a locked database or a full disk into a refusal, so that the page retries. Any other error is a bug. */
export function storageRefusalOf(error: unknown): Refusal | undefined {
  const code = sqliteCodeOf(error) ?? "";
  if (isLocked(error)) return new Refusal("databaseLocked");
  return /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/.test(code) ? new Refusal("diskFull") : undefined;
}
