// The two files of a restore: the copy is `main`, and the database that it replaces is attached as `replaced`.
import type { Db } from "../../database.ts";

/** The players who are in both files, as `ours` and `theirs`. Row ids would not do: two databases use the same ones. */
export const PAIRS = "main.players ours join replaced.players theirs using (public_id)";

/** Whether a table exists, or a column of it. `table` begins with its schema, as in "main.players". */
export function has({ $client: client }: Db, table: string, column?: string): boolean {
  const [schema, name] = table.split(".");
  const columns = client.prepare("select name from pragma_table_info(?, ?)").pluck().all(name, schema);
  return column ? columns.includes(column) : columns.length > 0;
}

export function bothHave(db: Db, table: string, column?: string): boolean {
  return has(db, `main.${table}`, column) && has(db, `replaced.${table}`, column);
}

export function idsOf({ $client: client }: Db, query: string): number[] {
  return client.prepare<[], number>(query).pluck().all();
}
