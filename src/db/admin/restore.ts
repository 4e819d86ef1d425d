import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseProblem, openToRead, sqliteCodeOf, withClient } from "../database.ts";
import { checkReferences, formatOf } from "../migrate.ts";
import { copyDatabase } from "./copy.ts";

/** Throws unless the file is a whole Hypermines database that this release can open. */
export function checkCopy(path: string, migrationsFolder: string): void {
  const db = openToRead(path);
  try {
    if (formatOf(db, migrationsFolder).format === 0) throw new DatabaseProblem("it is empty");
    const verdict = db.$client.pragma("integrity_check(1)", { simple: true });
    if (verdict !== "ok") throw new DatabaseProblem(`it is damaged (${String(verdict).replace(/\s+/g, " ")})`);
    checkReferences(db);
  } finally {
    db.$client.close();
  }
}

/** In WAL mode every open connection holds a shared lock, even an idle one, so only a free file can be taken whole. */
function refuseIfHeld(path: string): void {
  try {
    withClient(path, (client) => client.exec("pragma locking_mode = exclusive; begin exclusive; commit"));
  } catch (error) {
    const code = sqliteCodeOf(error);
    if (code?.startsWith("SQLITE_BUSY"))
      throw new DatabaseProblem("it is in use. Stop the server, and Litestream if it runs");
    // A damaged database is just what a restore is for.
    if (code !== "SQLITE_NOTADB" && !code?.startsWith("SQLITE_CORRUPT")) throw error;
  }
}

/** Puts a copy in the database's place. Returns where the database that it replaced now is, if there was one. */
export function replaceDatabase(path: string, copyPath: string, stamp: string): string | undefined {
  const staged = `${path}.restoring`;
  const kept = existsSync(path) ? `${path}.replaced-${stamp}` : undefined;
  if (kept) refuseIfHeld(path);
  mkdirSync(dirname(path), { recursive: true });
  const copy = openToRead(copyPath);
  try {
    copyDatabase(copy, staged);
    // Again, because a large copy takes long enough for a server to have started.
    if (kept) refuseIfHeld(path);
    // An old WAL goes with its database: left here, it would be played into the copy.
    for (const suffix of ["", "-wal", "-shm"]) {
      if (existsSync(path + suffix)) renameSync(path + suffix, `${path}.replaced-${stamp}${suffix}`);
    }
    renameSync(staged, path);
  } finally {
    copy.$client.close();
    rmSync(staged, { force: true });
  }
  return kept;
}
