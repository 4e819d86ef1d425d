import { and, count, eq, gt, isNull, type SQL } from "drizzle-orm";
import type { Db } from "../database.ts";
import { reports } from "../schema.ts";

export type Report = typeof reports.$inferSelect;

/** A score, or with no score its player's name. */
export type Reported = Pick<Report, "playerId" | "scoreId">;

function isAbout({ playerId, scoreId }: Reported): SQL | undefined {
  return scoreId === null ? and(eq(reports.playerId, playerId), isNull(reports.scoreId)) : eq(reports.scoreId, scoreId);
}

export function reportsAbout(db: Db, reported: Reported): Report[] {
  return db.select().from(reports).where(isAbout(reported)).orderBy(reports.id).all();
}

export function addReport(db: Db, report: Omit<Report, "id">): void {
  db.insert(reports).values(report).run();
}

export function removeReports(db: Db, reported: Reported): void {
  db.delete(reports).where(isAbout(reported)).run();
}

/** The table's size is limited, so these counts need no index. */
export function countReports(db: Db, from?: { source: string; since: number }): number {
  const condition = from && and(eq(reports.source, from.source), gt(reports.at, from.since));
  return db.select({ rows: count() }).from(reports).where(condition).get()?.rows ?? 0;
}
