import { open } from "node:fs/promises";
import type Sqlite from "better-sqlite3";

/**
 * Gives a function that syncs the WAL to the disk, if anything has been committed since it last did. SQLite itself syncs
 * the WAL only at a checkpoint, which on a quiet site may be hours away. The sync runs in Node's thread pool.
 */
export function walSyncer(client: Sqlite.Database): () => Promise<void> {
  // SQLite follows a symbolic link, and keeps the WAL beside the file itself.
  const [{ file }] = client.pragma("database_list") as { file: string }[];
  // The first number moves with our own writes, and the second with any other connection's, such as a command's.
  const version = client.prepare("select total_changes() || ' ' || data_version from pragma_data_version").pluck();
  let synced: unknown;
  return async () => {
    const current = version.get();
    if (current === synced) return;
    // Closing a file drops this process's locks on it. That is safe here alone, as SQLite takes none on the WAL.
    const wal = await open(`${file}-wal`, "r+");
    try {
      await wal.datasync();
    } finally {
      await wal.close();
    }
    synced = current;
  };
}
