import { lastBackupAt } from "../../db/admin/backup.ts";
import { countsSince, firstCountedDay } from "../../db/admin/stats.ts";
import { diskOf, usedBytes } from "../../db/space.ts";
import { dayOf, shiftDay } from "../../rules/calendar.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Dependencies } from "../dependencies.ts";
import type { StatsView } from "./visible.ts";

export function statsOf({ db, now }: Pick<Dependencies, "db" | "now">, dayCount: number = LIMITS.statsDays): StatsView {
  const today = dayOf(now());
  const countedSince = firstCountedDay(db);
  const counts = new Map(countsSince(db, shiftDay(today, 1 - dayCount)).map((row) => [row.day, row]));
  // A day before the first count is unknown, which is not the same as empty.
  const shown = Array.from({ length: dayCount }, (_, ago) => shiftDay(today, -ago)).filter(
    (day) => day >= (countedSince ?? today),
  );
  return {
    days: shown.map((day) => counts.get(day) ?? { day, players: 0, returning: 0, games: 0 }),
    countedSince,
    databaseBytes: usedBytes(db),
    roomBytes: diskOf(db).freeBytes,
    lastBackupAt: lastBackupAt(db) ?? null,
  };
}
