import { ping } from "../db/database.ts";
import type { Context } from "./context.ts";

/** Throws unless the database answers. */
export function checkHealth({ db }: Context): void {
  ping(db);
}
