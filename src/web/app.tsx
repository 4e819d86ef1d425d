import { Hono } from "hono";
import type { Logger } from "pino";
import { HelpPage } from "../../views/learn/help-page.tsx";
import { Refusal } from "../rules/refusal.ts";
import { checkHealth } from "../services/admin/health.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { loadAssets } from "./assets.ts";
import type { Env } from "./env.ts";
import { answerError } from "./errors.tsx";
import { limitBody, sameOriginOnly, strictHeaders } from "./middleware/guards.ts";
import { type Answered, observe } from "./middleware/observe.ts";
import { limited, rateLimit } from "./middleware/rates.ts";
import { session, viewerOf } from "./middleware/session.ts";
import { dailyRoutes } from "./routes/daily.tsx";
import { fileRoutes } from "./routes/files.tsx";
import { reviewRoutes } from "./routes/learn.tsx";
import { liveRoutes } from "./routes/live.ts";
import { playRoutes } from "./routes/play.tsx";
import { playerRoutes } from "./routes/players.tsx";
import { preferenceRoutes } from "./routes/preferences.tsx";
import { replayRoutes } from "./routes/replays.tsx";
import { scoreRoutes } from "./routes/scores.tsx";
import { sharingRoutes } from "./routes/sharing.tsx";
import { sendHtml } from "./send.ts";
import type { Site } from "./site.ts";
import type { Hub } from "./streams/hub.ts";

export interface AppOptions {
  readonly site: Site;
  readonly log: Logger;
  readonly hub: Hub;
  readonly onAnswer?: (answered: Answered) => void;
}

export function createApp(deps: Dependencies, { site, log, hub, onAnswer }: AppOptions): Hono<Env> {
  const assets = loadAssets();
  const limitChanges = rateLimit(site, "changes");
  const onError = answerError(log, (c) => viewerOf(c, site, assets));
  return (
    new Hono<Env>()
      .use(observe(log, onAnswer), strictHeaders())
      .route("/static", assets.routes)
      .get("/healthz", (c) => {
        checkHealth(deps);
        return c.text("ok\n");
      })
      .use(sameOriginOnly(site), session(deps, site, assets), limitBody())
      .use(limited(rateLimit(site, "requests")))
      .route("/", playRoutes(deps, hub, limitChanges))
      // Moves are answered above. Every other post changes something that lasts.
      .post("*", limited(limitChanges))
      .route("/", liveRoutes(deps, hub, site))
      .route("/", sharingRoutes(deps))
      .route("/", fileRoutes(deps))
      .route("/", reviewRoutes(deps))
      .route("/", replayRoutes(deps))
      .route("/daily", dailyRoutes(deps))
      .route("/", playerRoutes(deps))
      .route("/", scoreRoutes(deps))
      .route("/", preferenceRoutes(deps))
      .get("/help", (c) => sendHtml(c, <HelpPage viewer={c.get("viewer")} />))
      .notFound((c) => onError(new Refusal("unknownPage"), c))
      .onError(onError)
  );
}
