import { type Db, inTransaction, once } from "./database.ts";

interface Waiting {
  readonly work: () => unknown;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

/** Keeps the lock, and the thread, for no more than a few milliseconds. */
const MOST_IN_A_COMMIT = 64;

const queueOf = once((): Waiting[] => []);

/**
 * Like `inTransaction`, but the requests that arrive in one turn of the event loop share a commit, each in a savepoint
 * of its own. Nobody waits for company, and the promise settles only after the commit. A busy server thus gets cheaper
 * by the move, and a locked database is waited for once and not once for each player.
 */
export function inSharedTransaction<T>(db: Db, work: () => T): Promise<T> {
  return new Promise((resolve, reject) => {
    if (queueOf(db).push({ work, resolve, reject }) === 1) setImmediate(commit, db);
  });
}

function commit(db: Db): void {
  const queue = queueOf(db);
  const batch = queue.splice(0, MOST_IN_A_COMMIT);
  if (queue.length > 0) setImmediate(commit, db);
  try {
    const settlers = inTransaction(db, () => batch.map((waiting) => attempt(db, waiting)));
    for (const settle of settlers) settle();
  } catch (error) {
    for (const { reject } of batch) reject(error);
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
