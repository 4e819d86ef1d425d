import { type Db, inTransaction, perDatabase } from "./database.ts";

interface Waiting {
  readonly work: () => unknown;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

/** A larger commit would hold the lock and the thread for more than a few milliseconds. */
const MOST_IN_A_COMMIT = 64;

const queueOf = perDatabase((): Waiting[] => []);

/**
 * Like `inTransaction`, but all the requests that arrive in one turn of the event loop are saved by one commit. Each
 * runs in a savepoint, so one that throws does not undo the others. A request that arrives alone is not held back to
 * wait for more. The promise settles after the commit, so nothing is answered before it is saved.
 */
export function inJointCommit<T>(db: Db, work: () => T): Promise<T> {
  return new Promise((resolve, reject) => {
    if (queueOf(db).push({ work, resolve, reject }) === 1) setImmediate(commit, db);
  });
}

function commit(db: Db): void {
  const queue = queueOf(db);
  const taken = queue.splice(0, MOST_IN_A_COMMIT);
  if (queue.length > 0) setImmediate(commit, db);
  try {
    const settlers = inTransaction(db, () => taken.map((waiting) => attempt(db, waiting)));
    for (const settle of settlers) settle();
  } catch (error) {
    for (const { reject } of taken) reject(error);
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
