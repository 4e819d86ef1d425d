import Sqlite from "better-sqlite3";

/** What is known to be wrong with a database's file. */
class Damage extends Error {}

/** Whether an error, or what caused it, shows that a file's content is not as SQLite wrote it. */
export function isDamage(error: unknown): boolean {
  if (error instanceof Sqlite.SqliteError) return /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
  return error instanceof Damage || (error instanceof Error && isDamage(error.cause));
}

function throwUnlessOk(verdict: unknown): void {
  if (verdict !== "ok")
    throw new Damage(
      String(verdict)
        .replace(/^\*{3}.*\n/, "")
        .replace(/\s+/g, " "),
    );
}

/** Reads every page, and throws at the first fault. `integrity_check` is slower, and also compares indexes with tables. */
export function checkWhole(
  client: Sqlite.Database,
  check: "quick_check" | "integrity_check" = "integrity_check",
): void {
  throwUnlessOk(client.pragma(`${check}(1)`, { simple: true }));
}

/** Checks one table and its indexes, in a file that may be damaged elsewhere. */
export function checkTable(client: Sqlite.Database, schema: string, table: string): void {
  throwUnlessOk(client.pragma(`${schema}.integrity_check(${table})`, { simple: true }));
}

const damaged = new WeakSet<Sqlite.Database>();

/** Remembers that a connection's file is damaged. Only a restore mends it, and that needs a new connection. */
export function noteDamage(client: Sqlite.Database): void {
  damaged.add(client);
}

export function isKnownDamaged(client: Sqlite.Database): boolean {
  return damaged.has(client);
}
