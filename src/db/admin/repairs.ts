// The work that the leaderboards are still owed. It is noted in the same transaction as the change that calls for it,
// and each step stores how far it has come. So whoever comes next can go on, however the last process ended.

import { and, eq, gte, lt } from "drizzle-orm";
import { type Db, param, params, perDatabase } from "../database.ts";
import { siteValues } from "../schema.ts";
import type { Place } from "../scores/standings.ts";

export type Repair =
  /** One player's rows are brought into step with their scores. */
  | { readonly of: "player"; readonly playerId: number; readonly afterScore: number }
  /** The tables of the day and the week are emptied, and then filled from this week's scores. */
  | { readonly of: "periods"; readonly stage: "empty" }
  | { readonly of: "periods"; readonly stage: "fill"; readonly afterScore: number }
  /** Each player's rows are made afresh, and then each leaderboard's runs are counted. */
  | { readonly of: "all"; readonly stage: "players"; readonly afterPlayer: number }
  | { readonly of: "all"; readonly stage: "runs"; readonly start: Place };

const statements = perDatabase((db) => ({
  first: db
    .select({ value: siteValues.value })
    .from(siteValues)
    .where(and(gte(siteValues.name, param("from")), lt(siteValues.name, param("before"))))
    .orderBy(siteValues.name)
    .prepare(),
  put: db
    .insert(siteValues)
    .values(params("name", "value"))
    .onConflictDoUpdate({ target: siteValues.name, set: params("value") })
    .prepare(),
  remove: db
    .delete(siteValues)
    .where(eq(siteValues.name, param("name")))
    .prepare(),
}));

function nameOf(repair: Repair): string {
  return repair.of === "player" ? `repair player ${repair.playerId}` : `repair ${repair.of}`;
}

/** It takes the place of any repair of the same thing, however far that had come. */
export function noteRepair(db: Db, repair: Repair): void {
  statements(db).put.run({ name: nameOf(repair), value: JSON.stringify(repair) });
}

export function removeRepair(db: Db, repair: Repair): void {
  statements(db).remove.run({ name: nameOf(repair) });
}

export function findRepair(db: Db, of: Repair["of"]): Repair | undefined {
  // "!" sorts just after a space, so this range holds the name itself, alone or with more words after it.
  const row = statements(db).first.get({ from: `repair ${of}`, before: `repair ${of}!` });
  return row && JSON.parse(row.value);
}
