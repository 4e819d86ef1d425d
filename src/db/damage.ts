import Sqlite from "better-sqlite3";

/** What is known to be wrong with a database's file. */
class Damage extends Error {}

/** Whether an error, or what caused it, shows that a file's content is not as SQLite wrote it. */
export function isDamage(error: unknown): boolean {
  if (error instanceof Sqlite.SqliteError) return /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
  return error instanceof Damage || (error instanceof Error && isDamage(error.cause));
}

/** Reads every page, and throws at the first fault. `integrity_check` is slower, and also compares indexes with tables. */
export function checkWhole(
  client: Sqlite.Database,
  check: "quick_check" | "integrity_check" = "integrity_check",
): void {
  const verdict = String(client.pragma(`${check}(1)`, { simple: true }));
  if (verdict !== "ok") throw new Damage(verdict.replace(/^\*{3}.*\n/, "").replace(/\s+/g, " "));
}

const damaged = new WeakSet<Sqlite.Database>();

/** Remembers that a connection's file is damaged. Only a restore mends it, and that needs a new connection. */
export function noteDamage(client: Sqlite.Database): void {
  damaged.add(client);
}

export function isKnownDamaged(client: Sqlite.Database): boolean {
  return damaged.has(client);
}
