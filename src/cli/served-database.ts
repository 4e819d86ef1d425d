import type { Logger } from "pino";
import { makePrivate } from "../db/admin/side-files.ts";
import { Checkpoints } from "../db/checkpoints.ts";
import { claimDatabase, refuseIfOpenByHardLink } from "../db/claim.ts";
import { checkWhole, isDamage } from "../db/damage.ts";
import { checkWritable, type Db, openDatabase } from "../db/database.ts";
import { migrateDatabase } from "../db/migrate.ts";
import { makeShrinkable, usedBytes } from "../db/space.ts";
import { packagePath } from "../paths.ts";
import { LIMITS } from "../rules/limits.ts";
import { RESTORE_ADVICE } from "./failure.ts";
import { explainedAt, MIGRATIONS } from "./storage.ts";

/** Claims a database for this server, migrates it, and starts its checkpoints. */
export async function openToServe(path: string, log: Logger): Promise<{ db: Db; close: () => Promise<void> }> {
  let db: Db | undefined;
  let release: (() => void) | undefined;
  let checkpoints: Checkpoints | undefined;
  const close = async (): Promise<void> => {
    await checkpoints?.close();
    db?.$client.close();
    release?.();
  };
  const onError = (err: unknown): void =>
    log.error({ err }, isDamage(err) ? `The database file is damaged. ${RESTORE_ADVICE}` : "a checkpoint failed");

  try {
    refuseIfOpenByHardLink(path);
    // Nobody is served yet, so a migration may block while it waits for a lock.
    db = openDatabase(path, LIMITS.lockWaitMs);
    release = claimDatabase(path);
    checkWritable(db);
    try {
      makePrivate(path);
    } catch (err) {
      log.warn({ err }, "other users may be able to read the database or a copy of it");
    }
    const copy = migrateDatabase(db, MIGRATIONS, (upgrade) =>
      log.info(upgrade, "copying and migrating the database, which can take a minute, and is safe to interrupt"),
    );
    if (copy) log.info({ copy, days: LIMITS.copyDays }, "migrated the database, and kept a copy of it as it was");
    if (usedBytes(db) <= LIMITS.checkedBytes) checkWhole(db.$client, "quick_check");
    try {
      makeShrinkable(db);
    } catch (err) {
      if (isDamage(err)) throw err;
      log.warn({ err }, "the database file cannot give space back until a later start has rewritten it");
    }
    db.$client.pragma("busy_timeout = 0");
    checkpoints = new Checkpoints(db, packagePath("dist/src/db/checkpoint-worker.js"), onError);
    return { db, close };
  } catch (error) {
    await close();
    throw explainedAt(path, error);
  }
}
