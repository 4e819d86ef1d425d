import { Hono } from "hono";
import { checkHealth } from "../../services/admin/health.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";

export function adminRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>().get("/healthz", (c) => {
    checkHealth(deps);
    return c.text("ok\n");
  });
}
