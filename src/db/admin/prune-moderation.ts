import { inArray, lt, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { actChanges, acts, blocks, ownerTokens, reports } from "../schema.ts";

/** Deletes up to `limit` old rows of the owner's log, reports, blocks or sign-ins, and returns how many. */
export function pruneModeration(
  db: Db,
  ages: { now: number; actsBefore: number; reportsBefore: number },
  limit: number,
): number {
  const isOldAct = lt(acts.at, ages.actsBefore);
  // An act's changes go first, because one act may have very many.
  for (const [table, isDue] of [
    [actChanges, inArray(actChanges.actId, db.select({ id: acts.id }).from(acts).where(isOldAct))],
    [acts, isOldAct],
    [reports, lt(reports.at, ages.reportsBefore)],
    [blocks, lt(blocks.until, ages.now)],
    [ownerTokens, lt(ownerTokens.expiresAt, ages.now)],
  ] as const) {
    const rows = db.select({ id: sql`rowid` }).from(table).where(isDue).limit(limit);
    const { changes } = db.delete(table).where(inArray(sql`rowid`, rows)).run();
    if (changes > 0) return changes;
  }
  return 0;
}
