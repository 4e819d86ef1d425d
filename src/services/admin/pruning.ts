import { pruneChallenges, pruneGames, pruneLeaderboards, prunePlayers } from "../../db/admin/prune.ts";
import { pruneModeration } from "../../db/admin/prune-moderation.ts";
import { pruneCopy } from "../../db/admin/side-files.ts";
import type { Db } from "../../db/database.ts";
import { erasePlayerRows, findTombstone } from "../../db/players/erase.ts";
import { pruneRoom } from "../../db/rooms/rooms.ts";
import { forgetSources } from "../../db/scores/sources.ts";
import { todayOf } from "../../db/site.ts";
import { shrink } from "../../db/space.ts";
import { DAY_MS, dayOf } from "../../rules/calendar.ts";
import { isOver } from "../../rules/cell.ts";
import { LIMITS } from "../../rules/limits.ts";
import { periodPrefix } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import { FREE, type Transaction, write } from "../write.ts";

const [CHECKS_AT_A_TIME, ROWS_AT_A_TIME, PAGES_AT_A_TIME] = [50, 500, 64];

/** Does one small batch of deleting, or else of giving space back. Returns 0 once there is nothing left to do. */
export function pruneBatch({ db, now }: Transaction<Pick<Dependencies, "db" | "now">>): number {
  const ago = (days: number): number => now() - days * DAY_MS;
  const deleted = findTombstone(db);
  if (deleted !== undefined) {
    erasePlayerRows(db, deleted);
    return 1;
  }
  for (const status of ["ready", "playing", "paused", "lost", "won"] as const) {
    const count = pruneGames(db, status, ago(isOver(status) ? LIMITS.unrankedGameDays : LIMITS.abandonedGameDays));
    if (count > 0) return count;
  }
  for (const period of ["today", "week"] as const) {
    const count = pruneLeaderboards(
      db,
      periodPrefix(period, dayOf(0)),
      periodPrefix(period, todayOf({ db, now })),
      ROWS_AT_A_TIME,
    );
    if (count > 0) return count;
  }
  const ages = { now: now(), blankBefore: ago(LIMITS.blankPlayerDays), idleBefore: ago(LIMITS.idlePlayerDays) };
  return (
    forgetSources(db, ago(LIMITS.sourceDays), CHECKS_AT_A_TIME) ||
    pruneModeration(
      db,
      { now: now(), actsBefore: ago(LIMITS.actDays), reportsBefore: ago(LIMITS.reportDays) },
      ROWS_AT_A_TIME,
    ) ||
    pruneChallenges(db, ago(LIMITS.unplayedChallengeDays), CHECKS_AT_A_TIME) ||
    pruneRoom(db, ago(LIMITS.idleRoomDays), ROWS_AT_A_TIME) ||
    prunePlayers(db, ages, CHECKS_AT_A_TIME) ||
    shrink(db, PAGES_AT_A_TIME) ||
    pruneCopy(db.$client.name, ago(LIMITS.copyDays))
  );
}

const [FIRST_MS, PAUSE_MS, RETRY_MS, REST_MS] = [60_000, 25, 5000, 600_000];

/** Prunes batch after batch, with a pause between them, and rests when there is nothing left. */
export function keepPruning(
  db: Db,
  now: () => number,
  onError: (error: unknown) => void,
): { soon: () => void; stop: () => void } {
  // A deletion that a crash cut short goes on at once.
  let timer: NodeJS.Timeout | undefined = setTimeout(prune, findTombstone(db) === undefined ? FIRST_MS : PAUSE_MS);

  function pruneIn(ms: number): void {
    if (!timer) return;
    clearTimeout(timer);
    timer = setTimeout(prune, ms);
  }

  async function prune(): Promise<void> {
    try {
      const done = await write({ db, now }, FREE, pruneBatch);
      pruneIn(done > 0 ? PAUSE_MS : REST_MS);
    } catch (error) {
      onError(error);
      pruneIn(RETRY_MS);
    }
  }

  return {
    soon: () => pruneIn(PAUSE_MS),
    stop: () => {
      clearTimeout(timer);
      timer = undefined;
    },
  };
}
