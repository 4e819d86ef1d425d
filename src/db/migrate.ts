import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import type { Db } from "./database.ts";

export function migrateDatabase(db: Db, migrationsFolder: string): void {
  // Inside Drizzle's transaction this pragma would do nothing, and a table rebuild would cascade and delete rows.
  db.$client.pragma("foreign_keys = OFF");
  migrate(db, { migrationsFolder });
  const broken = db.$client.pragma("foreign_key_check") as unknown[];
  if (broken.length > 0) throw new Error(`${broken.length} rows refer to rows that do not exist`);
  db.$client.pragma("foreign_keys = ON");
}
