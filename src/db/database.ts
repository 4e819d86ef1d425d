import { accessSync, constants, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { type SQL, sql } from "drizzle-orm";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

/** The WAL's file is cut to this size when it restarts, to give the space back after it has grown. */
export const KEPT_WAL_BYTES = 64 * 2 ** 20;

/** A database that must not be used as it is. The message completes "Cannot use it: ". */
export class DatabaseProblem extends Error {}

/** The driver blocks the thread while it waits for a lock, so by default it does not wait. Group commits try again. */
export function openDatabase(path: string, busyTimeoutMs = 0): Db {
  mkdirSync(dirname(path), { recursive: true });
  const client = new Sqlite(path, { timeout: busyTimeoutMs });
  client.pragma("journal_mode = WAL");
  client.pragma("synchronous = NORMAL");
  client.pragma("foreign_keys = ON");
  // Savepoints keep their journals here, and need no temporary folder.
  client.pragma("temp_store = MEMORY");
  client.pragma(`journal_size_limit = ${KEPT_WAL_BYTES}`);
  return drizzle(client);
}

/** Runs `work` on a connection that cannot write. */
export function withReader<T>(path: string, work: (db: Db) => T): T {
  const client = new Sqlite(path, { readonly: true });
  try {
    return work(drizzle(client));
  } finally {
    client.close();
  }
}

/** Runs `work` on a bare connection that waits for no lock. */
export function withClient(path: string, work: (client: Sqlite.Database) => unknown): void {
  const client = new Sqlite(path, { timeout: 0 });
  try {
    work(client);
  } finally {
    client.close();
  }
}

/** SQLite opens a file that it may not write to without a word, and would fail only at the first move. */
export function checkWritable({ $client: client }: Db): void {
  accessSync(client.name, constants.W_OK);
}

/** SQLite's code for an error, such as SQLITE_FULL, which Drizzle may have wrapped in one of its own. */
export function sqliteCodeOf(error: unknown): string | undefined {
  if (error instanceof Sqlite.SqliteError) return error.code;
  return error instanceof Error ? sqliteCodeOf(error.cause) : undefined;
}

/** Whether another connection had a lock that was needed. */
export function isLocked(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED)/.test(sqliteCodeOf(error) ?? "");
}

/** Builds a statement on its first use with a database, and keeps it. */
export function perDatabase<T>(build: (db: Db) => T): (db: Db) => T {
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

const transaction = perDatabase((db) => db.$client.transaction((work: () => unknown) => work()));

/** Runs `work` in one BEGIN IMMEDIATE transaction, or in a savepoint if one is open. If it throws, nothing is changed. */
export function inTransaction<T>(db: Db, work: () => T): T {
  return transaction(db).immediate(work) as T;
}

export function ping(db: Db): void {
  db.get(sql`select 1 from games limit 1`);
}
