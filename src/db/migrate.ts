import { existsSync, rmSync } from "node:fs";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { copyDatabase } from "./copy.ts";
import { checkWhole } from "./damage.ts";
import { DatabaseProblem, type Db } from "./database.ts";
import { fillNameKeys } from "./visitors/names.ts";

/** A database's format is the number of migrations that it has had. Throws for one that this release must not touch. */
export function formatOf({ $client: client }: Db, migrationsFolder: string): { format: number; latest: number } {
  const known = readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis);
  const tables = client.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  const isOurs = tables.includes("__drizzle_migrations");
  if (!isOurs && tables.length > 0) throw new DatabaseProblem("it is not a Hypermines database");
  const applied = isOurs
    ? (client.prepare("select created_at from __drizzle_migrations").pluck().all() as number[])
    : [];
  if (applied.some((stamp) => !known.includes(stamp))) {
    throw new DatabaseProblem(
      `it is from a newer release (format ${applied.length}, and this release reads up to ${known.length}). Upgrade, or restore an older backup`,
    );
  }
  return { format: applied.length, latest: known.length };
}

export function checkReferences({ $client: client }: Db): void {
  const broken = client.pragma("foreign_key_check") as unknown[];
  if (broken.length > 0) throw new DatabaseProblem(`${broken.length} of its rows refer to rows that do not exist`);
}

/** A migration that is about to begin. `copy` is where the database is first copied to. */
export interface Upgrade {
  readonly from: number;
  readonly to: number;
  readonly copy: string;
}

/** An upgrade that was cut short leaves a long WAL and a copy. They go first, so that this one needs no more room than it did. */
function copyAfresh(db: Db, copy: string): void {
  db.$client.pragma("wal_checkpoint(TRUNCATE)");
  if (existsSync(copy)) {
    // The old copy cannot be used again, since the old release may have run meanwhile. But it may be the only whole one.
    checkWhole(db.$client, "quick_check");
    rmSync(copy);
  }
  copyDatabase(db, copy);
}

/** Brings a database up to date. If it holds anything, `onUpgrade` is told, and it is copied first. Returns that copy's path. */
export function migrateDatabase(
  db: Db,
  migrationsFolder: string,
  onUpgrade?: (upgrade: Upgrade) => void,
): string | undefined {
  const { format, latest } = formatOf(db, migrationsFolder);
  const copy = format > 0 && format < latest ? `${db.$client.name}.format-${format}.bak` : undefined;
  if (copy) {
    onUpgrade?.({ from: format, to: latest, copy });
    copyAfresh(db, copy);
  }
  if (format < latest) {
    // Inside Drizzle's transaction this pragma would do nothing, and a table rebuild would cascade and delete rows.
    db.$client.pragma("foreign_keys = OFF");
    migrate(db, { migrationsFolder });
    checkReferences(db);
    db.$client.pragma("foreign_keys = ON");
  }
  // This is outside the migration's transaction, so a start that was cut short may have left it undone.
  fillNameKeys(db);
  return copy;
}
