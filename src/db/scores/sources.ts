import { and, eq, gt, inArray, isNotNull, lt } from "drizzle-orm";
import { type Db, param, perDatabase } from "../database.ts";
import { blocks, reports, scores } from "../schema.ts";

const selectBlock = perDatabase((db) =>
  db
    .select()
    .from(blocks)
    .where(and(eq(blocks.source, param("source")), gt(blocks.until, param("now"))))
    .prepare(),
);

export function isBlocked(db: Db, source: string, now: number): boolean {
  return selectBlock(db).get({ source, now }) !== undefined;
}

/** Clears the source of up to `limit` scores or reports from before an instant, and returns how many. */
export function forgetSources(db: Db, before: number, limit: number): number {
  for (const table of [scores, reports]) {
    const isDue = and(isNotNull(table.source), lt(table.at, before));
    const due = db.select({ id: table.id }).from(table).where(isDue).limit(limit);
    const { changes } = db.update(table).set({ source: null }).where(inArray(table.id, due)).run();
    if (changes > 0) return changes;
  }
  return 0;
}
