import { Hono } from "hono";
import { compress } from "hono/compress";
import { requestId } from "hono/request-id";
import type { Logger } from "pino";
import { Refusal } from "../rules/refusal.ts";
import { noteFault } from "../services/admin/health.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { loadAssets } from "./assets.ts";
import type { Env } from "./env.ts";
import { answerError } from "./errors.tsx";
import { compressPages } from "./middleware/compress.ts";
import { fairTurns } from "./middleware/fair-turns.ts";
import { limitSize, strictHeaders } from "./middleware/guards.ts";
import { type Answered, observe } from "./middleware/observe.ts";
import { sameOriginOnly } from "./middleware/origin.ts";
import { limited, rateLimit } from "./middleware/rates.ts";
import { session, viewerOf } from "./middleware/session.ts";
import { exceptMoves } from "./move-shortcuts.ts";
import { adminPageRoutes } from "./routes/admin-pages.tsx";
import { challengeRoutes } from "./routes/challenges.ts";
import { dailyRoutes } from "./routes/daily.tsx";
import { drillRoutes } from "./routes/drills.tsx";
import { adminRoutes } from "./routes/health.ts";
import { importRoutes, offerImportAgain } from "./routes/imports.tsx";
import { learnRoutes } from "./routes/learn.tsx";
import { lessonRoutes } from "./routes/lessons.tsx";
import { manifestRoutes } from "./routes/manifest.ts";
import { playRoutes } from "./routes/play.tsx";
import { playerRoutes } from "./routes/players.tsx";
import { privacyRoutes } from "./routes/privacy.tsx";
import { progressRoutes } from "./routes/progress.tsx";
import { replayRoutes } from "./routes/replays.tsx";
import { reportRoutes } from "./routes/reports.tsx";
import { roomRoutes } from "./routes/rooms.tsx";
import { roomsByGameRoutes } from "./routes/rooms-by-game.tsx";
import { scoreRoutes } from "./routes/scores.tsx";
import { sharingRoutes } from "./routes/sharing.tsx";
import type { Site } from "./site.ts";
import type { Hub } from "./streams/hub.ts";

export interface AppOptions {
  readonly site: Site;
  readonly log: Logger;
  readonly hub: Hub;
  readonly onAnswer?: (answered: Answered) => void;
}

/** The text that is not a page. */
const DOWNLOADS = /^text\/(csv|plain)|json|svg/;

export function createApp(deps: Dependencies, { site, log, hub, onAnswer }: AppOptions): Hono<Env> {
  const assets = loadAssets();
  const limitChanges = rateLimit(site, "changes");
  const onError = answerError(log, (c) => viewerOf(c, site, assets));
  return (
    new Hono<Env>()
      // With a length of 0, an id that the client sends is never taken, so it cannot write to our log.
      .use(requestId({ limitLength: 0 }), observe(log, onAnswer), strictHeaders())
      .route("/static", assets.routes)
      .route("/", adminRoutes(deps))
      .use(exceptMoves(compress({ contentTypeFilter: DOWNLOADS })), exceptMoves(compressPages()))
      .use(sameOriginOnly(site, log), session(deps, site, assets))
      .use("/import", offerImportAgain)
      .use(limitSize(), limited(rateLimit(site, "requests")), fairTurns(site))
      .route("/", playRoutes(deps, limitChanges))
      // Moves are answered above. Every other post counts against the lower rate for changes.
      .post("*", limited(limitChanges))
      .route("/", scoreRoutes(deps))
      .route("/daily", dailyRoutes(deps))
      .route("/", challengeRoutes(deps))
      .route("/", roomRoutes(deps, hub, site))
      .route("/", roomsByGameRoutes(deps))
      .route("/", sharingRoutes(deps, hub, site))
      .route("/", playerRoutes(deps))
      .route("/", progressRoutes(deps))
      .route("/", privacyRoutes(deps))
      .route("/", drillRoutes(deps))
      .route("/", learnRoutes(deps))
      // After every other page under /learn, which its pattern would match.
      .route("/", lessonRoutes(deps))
      .route("/", replayRoutes(deps))
      .route("/", importRoutes(deps))
      .route("/", reportRoutes(deps))
      .route("/admin", adminPageRoutes(deps))
      .route("/", manifestRoutes())
      .notFound((c) => onError(new Refusal("unknownPage"), c))
      .onError((error, c) => {
        noteFault(deps, error);
        return onError(error, c);
      })
  );
}
