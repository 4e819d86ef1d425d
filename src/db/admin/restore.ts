import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { isInUse } from "../claim.ts";
import { checkWhole } from "../damage.ts";
import { DatabaseProblem, withReader } from "../database.ts";
import { checkReferences, formatOf } from "../migrate.ts";
import { copyDatabase } from "./copy.ts";

/** Throws unless the file is a whole Hypermines database that this release can open. */
export function checkCopy(path: string, migrationsFolder: string): void {
  withReader(path, (db) => {
    if (formatOf(db, migrationsFolder).format === 0) throw new DatabaseProblem("it is empty");
    checkWhole(db.$client);
    checkReferences(db);
  });
}

function refuseIfHeld(path: string): void {
  if (isInUse(path)) throw new DatabaseProblem("it is in use. Stop the server, and Litestream if it runs");
}

/** Puts a copy in the database's place. Returns where the database that it replaced now is, if there was one. */
export function replaceDatabase(path: string, copyPath: string, stamp: string): string | undefined {
  const staged = `${path}.restoring`;
  const kept = existsSync(path) ? `${path}.replaced-${stamp}` : undefined;
  if (kept) refuseIfHeld(path);
  mkdirSync(dirname(path), { recursive: true });
  try {
    withReader(copyPath, (copy) => copyDatabase(copy, staged));
    // Again, because a large copy takes long enough for a server to have started.
    if (kept) refuseIfHeld(path);
    // An old WAL goes with its database: left here, it would be played into the copy.
    for (const suffix of ["", "-wal", "-shm"]) {
      if (existsSync(path + suffix)) renameSync(path + suffix, `${path}.replaced-${stamp}${suffix}`);
    }
    renameSync(staged, path);
  } finally {
    rmSync(staged, { force: true });
  }
  return kept;
}
