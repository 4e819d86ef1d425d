import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import { type Db, inTransaction, isLocked, perDatabase } from "./database.ts";

interface Waiting {
  readonly work: () => unknown;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
  /** When it stops waiting for a lock. */
  readonly deadline: number;
}

/** A larger commit would hold the lock and the thread for more than a few milliseconds. */
const MOST_IN_A_COMMIT = 64;

const RETRY_MS = 2;

const queueOf = perDatabase((): Waiting[] => []);
const paused = new WeakSet<Db>();

/**
 * Like `inTransaction`, but all the requests that arrive in one pass of the event loop are saved by one commit. Each
 * runs in a savepoint, so one that throws does not undo the others. A request that arrives alone is not held back to
 * wait for more. The promise settles after the commit, so nothing is answered before it is saved. While
 * another connection has the lock, the work waits for it, in order and without blocking the thread.
 */
export function inGroupCommit<T>(db: Db, work: () => T): Promise<T> {
  return new Promise((resolve, reject) => {
    const deadline = performance.now() + LIMITS.lockWaitMs;
    const waiting = queueOf(db).push({ work, resolve, reject, deadline });
    if (waiting === 1) setImmediate(commitUntilDone, db);
    // A full group is saved before any more requests are read. After a stall a thousand would otherwise be in memory at
    // once, and collecting them would cause the next stall. The `capacity` benchmark fails without this.
    if (waiting >= MOST_IN_A_COMMIT) queueMicrotask(() => commit(db));
  });
}

/** Makes group commits wait, as they do for a lock, until `work` has settled. */
export async function withCommitsPaused<T>(db: Db, work: () => Promise<T>): Promise<T> {
  paused.add(db);
  try {
    return await work();
  } finally {
    paused.delete(db);
  }
}

/** Saves the first group in the queue. Gives false if the database is locked or paused. */
function commit(db: Db): boolean {
  const queue = queueOf(db);
  if (queue.length === 0) return true;
  const settlers = paused.has(db) ? undefined : trySaving(db, queue.slice(0, MOST_IN_A_COMMIT));
  if (!settlers) return false;
  queue.splice(0, settlers.length);
  for (const settle of settlers) settle();
  return true;
}

function commitUntilDone(db: Db): void {
  const queue = queueOf(db);
  if (commit(db)) {
    if (queue.length > 0) setImmediate(commitUntilDone, db);
    return;
  }
  while (queue.length > 0 && queue[0].deadline <= performance.now())
    queue.shift()?.reject(new Refusal("databaseLocked"));
  if (queue.length > 0) setTimeout(commitUntilDone, RETRY_MS, db);
}

/** Gives a function that settles each one's promise, or undefined if the database is locked and nothing was run. */
function trySaving(db: Db, taken: Waiting[]): (() => void)[] | undefined {
  try {
    return inTransaction(db, () => taken.map((waiting) => attempt(db, waiting)));
  } catch (error) {
    return isLocked(error) ? undefined : taken.map((waiting) => () => waiting.reject(error));
  }
}

function attempt(db: Db, { work, resolve, reject }: Waiting): () => void {
  try {
    const result = inTransaction(db, work);
    return () => resolve(result as never);
  } catch (error) {
    // Some errors, such as a full disk, roll back the whole transaction, and so fail everyone in it.
    if (!db.$client.inTransaction) throw error;
    return () => reject(error);
  }
}
