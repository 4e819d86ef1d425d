import { Hono } from "hono";
import { explain } from "../../../views/ui/refusal.ts";
import { TEXTS } from "../../i18n/index.ts";
import { Refusal } from "../../rules/refusal.ts";
import { healthOf } from "../../services/admin/health.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";

export function adminRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>().get("/healthz", (c) =>
    healthOf(deps) === "ok" ? c.text("ok\n") : c.text(`${explain(TEXTS.en, new Refusal("databaseDamaged"))}\n`, 503),
  );
}
