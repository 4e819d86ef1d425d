import { statfsSync } from "node:fs";
import { dirname } from "node:path";
import { type Db, perDatabase } from "./database.ts";

const pragmas = perDatabase(({ $client: client }) => ({
  pageBytes: client.pragma("page_size", { simple: true }) as number,
  pages: client.prepare<[], number>("pragma page_count").pluck(),
  freePages: client.prepare<[], number>("pragma freelist_count").pluck(),
}));

/** The part of the file that deletions have emptied. */
function emptyBytes(db: Db): number {
  const { freePages, pageBytes } = pragmas(db);
  return Number(freePages.get()) * pageBytes;
}

/** The part of the file that holds something, counting what the open transaction has written. */
export function usedBytes(db: Db): number {
  const { pages, pageBytes } = pragmas(db);
  return Number(pages.get()) * pageBytes - emptyBytes(db);
}

/** The size of the database's disk, and how much more the database could hold. */
export function diskOf(db: Db): { bytes: number; freeBytes: number } {
  const { bsize, blocks, bavail } = statfsSync(dirname(db.$client.name));
  return { bytes: blocks * bsize, freeBytes: bavail * bsize + emptyBytes(db) };
}

/** Cuts up to `pages` empty pages off the file, and returns how many. The disk gets them at the next checkpoint. */
export function shrink(db: Db, pages: number): number {
  const before = emptyBytes(db);
  db.$client.exec(`pragma incremental_vacuum(${pages})`);
  return (before - emptyBytes(db)) / pragmas(db).pageBytes;
}

/** A file of this size is rewritten in about a second. */
const SMALL_BYTES = 64 * 2 ** 20;

/**
 * SQLite can shrink a file only once it has been rewritten for that. A large one from an earlier release would hold up
 * the start, so it is left until a quarter of it is empty. Meanwhile new rows fill the gaps.
 */
export function makeShrinkable(db: Db): void {
  const client = db.$client;
  if (client.pragma("auto_vacuum", { simple: true }) !== 0) return;
  const [used, empty] = [usedBytes(db), emptyBytes(db)];
  if (used > SMALL_BYTES && empty < used / 3) return;
  // The rewrite goes through a temporary file, and then through the WAL.
  if (diskOf(db).freeBytes - empty < 3 * used) throw new Error("The disk has no room to rewrite the database");
  const tempStore = client.pragma("temp_store", { simple: true });
  try {
    client.exec("pragma temp_store = FILE; pragma auto_vacuum = INCREMENTAL; vacuum; pragma wal_checkpoint(TRUNCATE)");
  } finally {
    client.pragma(`temp_store = ${tempStore}`);
  }
}
