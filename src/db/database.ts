import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { type SQL, sql } from "drizzle-orm";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

// The driver blocks the only thread while it waits for a lock, so the wait is short.
const BUSY_TIMEOUT_MS = 100;

export function openDatabase(path: string, busyTimeoutMs = BUSY_TIMEOUT_MS): Db {
  mkdirSync(dirname(path), { recursive: true });
  const client = new Sqlite(path, { timeout: busyTimeoutMs });
  client.pragma("journal_mode = WAL");
  client.pragma("synchronous = NORMAL");
  client.pragma("foreign_keys = ON");
  return drizzle(client);
}

/** Builds a statement on its first use with a database, and keeps it. */
export function once<T>(build: (db: Db) => T): (db: Db) => T {
  const built = new WeakMap<Db, T>();
  return (db) => {
    let statement = built.get(db);
    if (statement === undefined) {
      statement = build(db);
      built.set(db, statement);
    }
    return statement;
  };
}

/** A named parameter of a prepared statement. */
export function param(name: string): SQL {
  return sql`${sql.placeholder(name)}`;
}

/** One parameter for each column, under the column's own name. */
export function params<const Name extends string>(...names: Name[]): Record<Name, SQL> {
  return Object.fromEntries(names.map((name) => [name, param(name)])) as Record<Name, SQL>;
}

const transaction = once((db) => db.$client.transaction((work: () => unknown) => work()));

/** Runs `work` in one BEGIN IMMEDIATE transaction. If it throws, nothing is changed. */
export function inTransaction<T>(db: Db, work: () => T): T {
  return transaction(db).immediate(work) as T;
}

export function ping(db: Db): void {
  db.get(sql`select 1 from games limit 1`);
}
