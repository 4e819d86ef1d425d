import type { Context } from "hono";
import { checkStamp } from "../../services/visitors/stamps.ts";
import type { Env } from "../env.ts";
import { formOf } from "./body.ts";
import type { Fields } from "./fields.ts";

/** The fields of a form that acts on the visitor's account. It is refused if its page showed another player. */
export async function accountFormOf(c: Context<Env>): Promise<Fields> {
  const fields = await formOf(c);
  checkStamp(c.get("visitor"), fields.player);
  return fields;
}
