import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { copyDatabase } from "./admin/copy.ts";
import { DatabaseProblem, type Db } from "./database.ts";
import { fillNameKeys } from "./players/names.ts";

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

/** Brings a database up to date. Returns the path of the copy that was made first, if there was anything to copy. */
export function migrateDatabase(db: Db, migrationsFolder: string): string | undefined {
  const { format, latest } = formatOf(db, migrationsFolder);
  if (format === latest) return undefined;
  const copy = format > 0 ? `${db.$client.name}.format-${format}.bak` : undefined;
  if (copy) copyDatabase(db, copy);

  // Inside Drizzle's transaction this pragma would do nothing, and a table rebuild would cascade and delete rows.
  db.$client.pragma("foreign_keys = OFF");
  migrate(db, { migrationsFolder });
  fillNameKeys(db);
  checkReferences(db);
  db.$client.pragma("foreign_keys = ON");
  return copy;
}
