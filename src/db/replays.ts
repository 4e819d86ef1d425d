import { eq } from "drizzle-orm";
import type { Db } from "./database.ts";
import { param, perDatabase } from "./database.ts";
import { imports } from "./schema.ts";

export type Import = typeof imports.$inferSelect;

const select = perDatabase((db) =>
  db
    .select()
    .from(imports)
    .where(eq(imports.gameId, param("gameId")))
    .prepare(),
);

export function findImport(db: Db, gameId: number): Import | undefined {
  return select(db).get({ gameId });
}

export function insertImport(db: Db, row: Import): void {
  db.insert(imports).values(row).run();
}
