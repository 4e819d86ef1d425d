import { pruneGames, pruneLeaderboards } from "../../db/admin/prune.ts";
import { inTransaction } from "../../db/database.ts";
import { DAY_MS } from "../../rules/calendar.ts";
import { isOver } from "../../rules/cell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { periodPrefix } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";

const [GAMES_AT_A_TIME, ROWS_AT_A_TIME] = [50, 500];

/** Deletes one small batch of rows that are past their age limit. Returns how many rows went: 0 once there is nothing left. */
export function pruneBatch({ db, now }: Dependencies): number {
  return inTransaction(db, () => {
    for (const status of ["ready", "playing", "paused", "lost", "won"] as const) {
      const days = isOver(status) ? LIMITS.unrankedGameDays : LIMITS.abandonedGameDays;
      const count = pruneGames(db, status, now() - days * DAY_MS, GAMES_AT_A_TIME);
      if (count > 0) return count;
    }
    for (const period of ["today", "week"] as const) {
      const count = pruneLeaderboards(db, periodPrefix(period, 0), periodPrefix(period, now()), ROWS_AT_A_TIME);
      if (count > 0) return count;
    }
    return 0;
  });
}
