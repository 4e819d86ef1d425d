import { eq } from "drizzle-orm";
import { type Db, param, perDatabase } from "./database.ts";
import { siteValues } from "./schema.ts";

const select = perDatabase((db) =>
  db
    .select({ value: siteValues.value })
    .from(siteValues)
    .where(eq(siteValues.name, param("name")))
    .prepare(),
);

export function getSiteValue(db: Db, name: string): string | undefined {
  return select(db).get({ name })?.value;
}

/** Setting a value to undefined removes it. */
export function setSiteValue(db: Db, name: string, value: string | undefined): void {
  if (value === undefined) db.delete(siteValues).where(eq(siteValues.name, name)).run();
  else
    db.insert(siteValues).values({ name, value }).onConflictDoUpdate({ target: siteValues.name, set: { value } }).run();
}

/** Stores more than a page and deletes it again, which leaves nothing but fails if the file cannot be written. */
export function tryWriting(db: Db): void {
  setSiteValue(db, "trial", " ".repeat(8192));
  setSiteValue(db, "trial", undefined);
}
