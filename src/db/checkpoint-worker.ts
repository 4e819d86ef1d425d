// The tasks that sync the disk, each by its exported name. They run in a thread of their own,
// which imports only the driver, to spare the memory. It keeps the usual priority, since moves wait for a restart.
import { workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";
import { walPages } from "./wal.ts";

/** Long enough for a request's read to end. Moves wait too, so it is not long enough for a backup's. */
const READER_WAIT_MS = 20;

function connect(): Sqlite.Database {
  const client = new Sqlite(workerData.path, { fileMustExist: true, timeout: READER_WAIT_MS });
  return client.exec("pragma synchronous = normal; pragma cache_size = 64; pragma wal_autocheckpoint = 0");
}

const [client, reader] = [connect(), connect()];
client.pragma(`journal_size_limit = ${workerData.keptWalBytes}`);

/** Copies the WAL into the database while writes go on. Gives false if another process still reads an older state. */
export function copyWal(): boolean {
  // The first write after a whole checkpoint restarts the WAL, and syncs. An open read keeps a move from being that write.
  reader.exec("begin; select 1 from sqlite_schema");
  let isCopied = false;
  try {
    const { written } = walPages(client);
    client.pragma("wal_checkpoint(passive)");
    isCopied = walPages(client).copied >= written;
    return isCopied;
  } finally {
    if (!isCopied) reader.exec("rollback");
  }
}

/** Copies the rest, and starts the WAL again from its beginning. The server must not write meanwhile. */
export function restartWal(): void {
  if (reader.inTransaction) reader.exec("rollback");
  client.pragma("wal_checkpoint(restart)");
  try {
    // This changes nothing. It is the first write, so the WAL's new header is synced here.
    client.pragma(`user_version = ${client.pragma("user_version", { simple: true })}`);
  } catch (error) {
    // Whoever has the lock makes the first write instead.
    if (!(error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY"))) throw error;
  }
}
