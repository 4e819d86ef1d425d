import { desc, eq, gt } from "drizzle-orm";
import type { Db } from "../database.ts";
import { blocks } from "../schema.ts";

export function blockedUntil(db: Db, source: string): number | null {
  return db.select().from(blocks).where(eq(blocks.source, source)).get()?.until ?? null;
}

export function setBlock(db: Db, source: string, until: number | null): void {
  if (until === null) db.delete(blocks).where(eq(blocks.source, source)).run();
  else db.insert(blocks).values({ source, until }).onConflictDoUpdate({ target: blocks.source, set: { until } }).run();
}

export function latestBlocks(db: Db, now: number, limit: number): (typeof blocks.$inferSelect)[] {
  return db.select().from(blocks).where(gt(blocks.until, now)).orderBy(desc(blocks.until)).limit(limit).all();
}
