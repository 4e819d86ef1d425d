import { chmodSync, existsSync, linkSync, mkdirSync, realpathSync, renameSync, rmSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { isInUse } from "../claim.ts";
import { copyDatabase } from "../copy.ts";
import { checkWhole } from "../damage.ts";
import { DatabaseProblem, withReader } from "../database.ts";
import { checkReferences, formatOf } from "../migrate.ts";
import { type Carried, carryOver } from "./carry/carry-over.ts";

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

export interface Restored extends Carried {
  /** Where the database that was replaced now is, if there was one. */
  readonly kept: string | undefined;
}

/**
 * Gives a database a second name, under which it outlasts being replaced. Moving it would leave a moment with no
 * database, and a restore that was cut short there would have nothing to carry over when it was repeated.
 */
function keep(path: string, kept: string, now: Date): void {
  linkSync(path, kept);
  chmodSync(kept, 0o600);
  // Pruning goes by this time.
  utimesSync(kept, now, now);
}

/** Puts a copy in the database's place, less what has been taken away since. Until its last step, the database is as it was. */
export function replaceDatabase(givenPath: string, copyPath: string, now: Date): Restored {
  const exists = existsSync(givenPath);
  const path = exists ? realpathSync(givenPath) : givenPath;
  const staged = `${path}.restoring`;
  const kept = `${path}.replaced-${now.toISOString().replace(/\D/g, "")}`;
  if (exists) refuseIfHeld(path);
  mkdirSync(dirname(path), { recursive: true });
  // One that a killed restore left would take up the room for this one.
  rmSync(staged, { force: true });
  try {
    withReader(copyPath, (copy) => copyDatabase(copy, staged));
    const carried = carryOver(staged, exists ? path : undefined, now.getTime());
    // Again, because a large copy takes long enough for a server to have started.
    if (exists) refuseIfHeld(path);
    if (exists) keep(path, kept, now);
    // An old WAL goes with its database: left here, it would be played into the copy.
    for (const suffix of ["-wal", "-shm"]) {
      if (existsSync(path + suffix)) renameSync(path + suffix, kept + suffix);
    }
    renameSync(staged, path);
    return { ...carried, kept: exists ? kept : undefined };
  } finally {
    rmSync(staged, { force: true });
  }
}
