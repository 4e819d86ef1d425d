import { max, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { clock, games } from "../schema.ts";

export type ClockSetting = typeof clock.$inferSelect;

export function findClockSetting(db: Db): ClockSetting | undefined {
  return db.select().from(clock).get();
}

export function saveClockSetting(db: Db, setting: ClockSetting): void {
  db.delete(clock).run();
  db.insert(clock).values(setting).run();
}

/** When the clock of the latest game that is under way read zero. */
export function latestClockZero(db: Db): number {
  // The second condition is that of the index for pruning, which SQLite uses only if it is repeated.
  const isRunning = sql`status = 'playing' and (status <> 'won' or unranked is not null)`;
  return (
    db
      .select({ zero: max(games.clockZero) })
      .from(games)
      .where(isRunning)
      .get()?.zero ?? 0
  );
}
