import { Hono, type MiddlewareHandler } from "hono";
import { requestId } from "hono/request-id";
import type { Logger } from "pino";
import { LANGUAGES } from "../i18n/languages.ts";
import { textsIn } from "../i18n/texts.ts";
import { Refusal } from "../rules/refusal.ts";
import { brandingFor } from "../services/admin/site.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { loadAssets } from "./assets.ts";
import type { Env } from "./env.ts";
import { answerError } from "./errors.tsx";
import { readBody } from "./fields/body.ts";
import type { HeldBytes } from "./held-bytes.ts";
import { knowAddress } from "./middleware/address.ts";
import { limitHeaders, strictHeaders } from "./middleware/guards.ts";
import { passOrWait, waitInLine } from "./middleware/lines.ts";
import { type Answered, observe } from "./middleware/observe.ts";
import { sameOriginOnly } from "./middleware/origin.ts";
import { limited, rateLimit } from "./middleware/rates.ts";
import { session, viewerOf } from "./middleware/session.ts";
import { adminPageRoutes } from "./routes/admin-pages.tsx";
import { challengeRoutes } from "./routes/challenges.ts";
import { crawlerRoutes } from "./routes/crawlers.tsx";
import { dailyRoutes } from "./routes/daily.tsx";
import { healthRoutes } from "./routes/health.ts";
import { importPageRoutes, uploadRoutes } from "./routes/imports.tsx";
import { learnRoutes } from "./routes/learn.tsx";
import { lessonRoutes } from "./routes/lessons.tsx";
import { manifestRoutes } from "./routes/manifest.ts";
import { moveRoutes } from "./routes/moves.tsx";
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
  readonly heldBytes: HeldBytes;
  readonly onAnswer?: (answered: Answered) => void;
}

export function createApp(deps: Dependencies, { site, log, hub, heldBytes, onAnswer }: AppOptions): Hono<Env> {
  const assets = loadAssets();
  // A broken translation stops the start, with its file and key, and not some reader's page.
  LANGUAGES.forEach(textsIn);
  const onError = answerError(deps, log, (c) => viewerOf(c, site, assets, brandingFor(deps, false)));
  const limitChanges = rateLimit(site, "changes");
  const address = knowAddress(site, heldBytes, log);

  /** What every answer gets. With a length of 0, an id that the client sends is never taken, so it cannot write to our log. */
  const basics = (level: "info" | "debug"): MiddlewareHandler<Env>[] => [
    requestId({ limitLength: 0 }),
    observe(log, level, onAnswer),
    address,
    limitHeaders(),
  ];
  /** Who is asking, and whether they may. */
  const guards = [sameOriginOnly(site, log), session(deps, site, assets), limited(rateLimit(site, "requests"))];
  const moveStack = [...basics("debug"), ...guards, readBody(), passOrWait(deps.lines)];
  const limitPosts = limited(limitChanges, (c) => c.req.method === "POST");
  const pageStack = [...basics("info"), strictHeaders(), ...guards, limitPosts, readBody(), waitInLine(deps.lines)];

  const pages = new Hono<Env>()
    .use(...pageStack)
    .route("/", playRoutes(deps))
    .route("/", scoreRoutes(deps))
    .route("/daily", dailyRoutes(deps))
    .route("/", challengeRoutes(deps))
    .route("/", roomRoutes(deps, hub, site))
    .route("/", roomsByGameRoutes(deps))
    .route("/", sharingRoutes(deps, hub))
    .route("/", playerRoutes(deps))
    .route("/", progressRoutes(deps))
    .route("/", privacyRoutes(deps))
    .route("/", learnRoutes(deps))
    .route("/", lessonRoutes(deps))
    .route("/", replayRoutes(deps))
    .route("/", importPageRoutes())
    .route("/", reportRoutes(deps))
    .route("/admin", adminPageRoutes(deps))
    .route("/", manifestRoutes())
    .route("/", crawlerRoutes(deps))
    .notFound((c) => onError(new Refusal("unknownPage"), c))
    .onError(onError);

  // Whatever has no route here is a page. Those are an app of their own, so that their stack runs for nothing else.
  return new Hono<Env>()
    .route("/", moveRoutes(deps, moveStack, limitChanges))
    .route("/", uploadRoutes(deps, [...basics("info"), ...guards], limitChanges))
    .use("/static/*", ...basics("info"), strictHeaders())
    .route("/static", assets.routes)
    .on("GET", ["/healthz"], ...basics("debug"))
    .route("/healthz", healthRoutes(deps))
    .notFound((c) => pages.fetch(c.req.raw, c.env))
    .onError(onError);
}
