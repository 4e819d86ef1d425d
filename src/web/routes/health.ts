import { Hono } from "hono";
import { explain } from "../../../views/ui/refusal.ts";
import { english } from "../../i18n/texts.ts";
import { troubleOf } from "../../services/admin/health.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";

export function healthRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>().get("/", async (c) => {
    const trouble = await troubleOf(deps);
    return trouble ? c.text(`${explain(english(), trouble)}\n`, 503) : c.text("ok\n");
  });
}
