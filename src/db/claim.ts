import { realpathSync, statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { isDamage } from "./damage.ts";
import { DatabaseProblem, isLocked, withClient } from "./database.ts";

/** In WAL mode every open connection holds a shared lock, even an idle one, so only a free file can be taken whole. */
export function isInUse(path: string): boolean {
  try {
    withClient(path, (client) => client.exec("pragma locking_mode = exclusive; begin exclusive; commit"));
    return false;
  } catch (error) {
    if (isLocked(error) || isDamage(error)) return isLocked(error);
    throw error;
  }
}

/** Each hard link to a file gets its own WAL and its own claim, so two of them must never be open at once. */
export function refuseIfOpenByHardLink(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && stats.nlink > 1 && isInUse(path)) {
    throw new DatabaseProblem("it has several hard links, and another server or program is using it. Stop that first");
  }
}

/**
 * Makes this process the database's only server, and returns a function that gives it up. The claim is a lock on an
 * empty file, which the system lifts however the process ends.
 */
export function claimDatabase(path: string): () => void {
  const lock = new Sqlite(`${realpathSync(path)}.lock`, { timeout: 0 });
  try {
    lock.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    lock.close();
    if (!isLocked(error)) throw error;
    throw new DatabaseProblem("another server is using it. Stop that one, or set DATABASE_PATH to another file");
  }
  return () => lock.close();
}
