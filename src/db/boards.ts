import type { Layout } from "../rules/layout.ts";
import type { Mode } from "../rules/size.ts";
import { type Db, once, params } from "./database.ts";
import { boards } from "./schema.ts";

export interface NewBoard {
  readonly layout: Layout;
  readonly mode: Mode;
  readonly start: number | null;
}

const insert = once((db) =>
  db
    .insert(boards)
    .values(params("width", "height", "mines", "mode", "bits", "start"))
    .prepare(),
);

export function insertBoard(db: Db, { layout, ...board }: NewBoard): number {
  return Number(insert(db).run({ ...layout, ...board }).lastInsertRowid);
}
