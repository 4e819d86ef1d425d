import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import type { Dependencies } from "../../services/dependencies.ts";
import { admit } from "../../services/sharing/watching.ts";
import type { Env } from "../env.ts";
import { addressOf, type Site } from "../site.ts";
import type { Hub } from "../streams/hub.ts";

export function liveRoutes(deps: Dependencies, hub: Hub, site: Site): Hono<Env> {
  return new Hono<Env>().get("/games/:id/events", (c) => {
    const gameId = c.req.param("id");
    const seat = admit(deps, c.get("visitor"), gameId);
    if (c.req.method === "HEAD") return c.body(null, 200, { "Content-Type": "text/event-stream" });
    const address = site.limitsRates ? addressOf(site, c) : undefined;
    hub.open(c.env.outgoing, { gameId, seat, viewer: c.get("viewer"), address });
    return RESPONSE_ALREADY_SENT;
  });
}
