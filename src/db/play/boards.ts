import { gradeOf } from "../../rules/daily.ts";
import type { Layout } from "../../rules/layout.ts";
import type { Mode } from "../../rules/size.ts";
import { type Db, params, perDatabase } from "../database.ts";
import { boards } from "../schema.ts";

export type StoredBoard = typeof boards.$inferSelect;

interface NewBoard {
  readonly layout: Layout;
  readonly mode: Mode;
  readonly start: number | null;
  readonly day?: string | null;
  readonly challenge?: string;
  readonly offeredAt?: number;
}

const insert = perDatabase((db) =>
  db
    .insert(boards)
    .values(params("width", "height", "mines", "mode", "bits", "start", "day", "grade", "challenge", "offeredAt"))
    .prepare(),
);

export function insertBoard(db: Db, { layout, ...board }: NewBoard): number {
  const grade = board.day ? gradeOf(board.day) : null;
  return Number(
    insert(db).run({ grade, day: null, challenge: null, offeredAt: null, ...layout, ...board }).lastInsertRowid,
  );
}
