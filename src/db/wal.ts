import type Sqlite from "better-sqlite3";

/** How many pages have been written to the WAL since it restarted, and how many of those the database has too. */
export function walPages(client: Sqlite.Database): { written: number; copied: number } {
  const [{ log, checkpointed }] = client.pragma("wal_checkpoint(noop)") as { log: number; checkpointed: number }[];
  return { written: log, copied: checkpointed };
}

export function walBytes(client: Sqlite.Database): number {
  return walPages(client).written * (client.pragma("page_size", { simple: true }) as number);
}
