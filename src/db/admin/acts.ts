import { and, desc, eq, getTableColumns, lt, type SQL, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { actChanges, acts, players } from "../schema.ts";

export type Act = typeof acts.$inferSelect;
export type ActChange = typeof actChanges.$inferSelect;

export function insertAct(db: Db, act: Pick<Act, "at" | "kind" | "subject">): number {
  return db
    .insert(acts)
    .values({ ...act, changes: 0 })
    .returning()
    .get().id;
}

/** Counts one more change of an act's, and keeps it if it can be undone. */
export function addChange(db: Db, actId: number, change?: Omit<ActChange, "id" | "actId">): void {
  db.update(acts).set({ changes: sql`changes + 1` }).where(eq(acts.id, actId)).run();
  if (change)
    db.insert(actChanges)
      .values({ ...change, actId })
      .run();
}

export function findAct(db: Db, id: number): Act | undefined {
  return db.select().from(acts).where(eq(acts.id, id)).get();
}

export function markUndone(db: Db, id: number, undoneAt: number, leftAlone: number): void {
  db.update(acts).set({ undoneAt, leftAlone }).where(eq(acts.id, id)).run();
}

export function changeBefore(db: Db, actId: number, id: number): ActChange | undefined {
  const isEarlier = and(eq(actChanges.actId, actId), lt(actChanges.id, id));
  return db.select().from(actChanges).where(isEarlier).orderBy(desc(actChanges.id)).limit(1).get();
}

/** The latest acts before one, each with a name for the first player whom it changed: the one that it reset, or else today's. */
export function actsBefore(db: Db, id: number, limit: number): (Act & { name: string | null })[] {
  const ofFirstChange = (column: SQL): SQL =>
    sql`(select ${column} from ${actChanges} where act_id = acts.id order by id limit 1)`;
  return db
    .select({
      ...getTableColumns(acts),
      name: sql<string | null>`coalesce(
        ${ofFirstChange(sql`"before" ->> 'name'`)},
        (select name from ${players} where id = ${ofFirstChange(sql`player_id`)})
      )`,
    })
    .from(acts)
    .where(lt(acts.id, id))
    .orderBy(desc(acts.id))
    .limit(limit)
    .all();
}
