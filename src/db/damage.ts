import Sqlite from "better-sqlite3";

/** What is known to be wrong with a database's file. */
export class Damage extends Error {}

/** Whether an error, or what caused it, shows that a file's content is not as SQLite wrote it. */
export function isDamage(error: unknown): boolean {
  if (error instanceof Sqlite.SqliteError) return /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
  return error instanceof Damage || (error instanceof Error && isDamage(error.cause));
}

/** Reads every page, and describes the first fault. The slower `integrity_check` also compares indexes with tables. */
export function damageIn(client: Sqlite.Database, check: "quick_check" | "integrity_check"): string | undefined {
  try {
    const verdict = String(client.pragma(`${check}(1)`, { simple: true }));
    return verdict === "ok" ? undefined : verdict.replace(/^\*{3}.*\n/, "").replace(/\s+/g, " ");
  } catch (error) {
    if (error instanceof Error && isDamage(error)) return error.message;
    throw error;
  }
}

export function checkPages(client: Sqlite.Database): void {
  const damage = damageIn(client, "quick_check");
  if (damage) throw new Damage(damage);
}

export function checkWhole(client: Sqlite.Database): void {
  const damage = damageIn(client, "integrity_check");
  if (damage) throw new Damage(damage);
}

const damaged = new WeakSet<Sqlite.Database>();

/** Remembers that a connection's file is damaged. Only a restore mends it, and that needs a new connection. */
export function noteDamage(client: Sqlite.Database): void {
  damaged.add(client);
}

export function isKnownDamaged(client: Sqlite.Database): boolean {
  return damaged.has(client);
}
