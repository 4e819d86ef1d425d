import { Hono } from "hono";
import { NameForm } from "../../../views/result.tsx";
import type { Context } from "../../services/context.ts";
import { rename } from "../../services/visitors.ts";
import type { Env } from "../env.ts";
import { formOf, localPath } from "../fields.ts";

export function preferenceRoutes(context: Context): Hono<Env> {
  return new Hono<Env>().post("/name", async (c) => {
    const { name = "", back } = await formOf(c);
    c.set("retry", <NameForm t={c.var.viewer.t} value={name} back={localPath(back)} />);
    rename(context, c.var.visitor, name);
    return c.redirect(localPath(back), 303);
  });
}
