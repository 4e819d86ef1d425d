import { Hono } from "hono";
import { Share } from "../../../views/sharing/share.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { showGame } from "../../services/play/games.ts";
import { sharingOf } from "../../services/sharing/links.ts";
import { subscribe } from "../../services/sharing/watching.ts";
import type { Env } from "../env.ts";
import type { Site } from "../site.ts";
import type { Hub } from "../streams/hub.ts";

const STREAM_HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

export function sharingRoutes(deps: Dependencies, hub: Hub, site: Site): Hono<Env> {
  return new Hono<Env>()
    .get("/games/:id/share", (c) => {
      const { visitor, viewer } = c.var;
      const id = c.req.param("id");
      const { game } = showGame(deps, visitor, id);
      return c.html(<Share viewer={viewer} game={game} sharing={sharingOf(deps, visitor, id)} swap="outerMorph" />);
    })
    .get("/games/:id/events", (c) => {
      const gameId = c.req.param("id");
      const subscription = subscribe(deps, c.get("visitor"), gameId);
      // Hono answers HEAD by this handler and drops the body, which would leave a stream that nobody closes.
      if (c.req.method === "HEAD") return c.body(null, 200, STREAM_HEADERS);
      const address = site.limitsRates ? c.get("visitor").address : undefined;
      const hangUp = (): void => void c.env?.outgoing?.destroy();
      return c.body(hub.open({ gameId, subscription, viewer: c.get("viewer"), address, hangUp }), 200, STREAM_HEADERS);
    });
}
