import { Hono } from "hono";
import * as v from "valibot";
import { OverviewPage } from "../../../views/scores/overview-page.tsx";
import { ScoresPage } from "../../../views/scores/scores-page.tsx";
import { levelContest, METRICS, PERIODS } from "../../rules/scores.ts";
import { LEVEL_NAMES, levelOf, MODES } from "../../rules/size.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { usualBoard } from "../../services/drafts/drafts.ts";
import { readLeaderboard } from "../../services/scores/leaderboards.ts";
import { showOverview } from "../../services/scores/overview.ts";
import type { Env } from "../env.ts";
import { checked, cursor, oneOf } from "../fields/fields.ts";
import { sendHtml } from "../send.ts";

const LeaderboardQuery = v.object({
  level: v.optional(oneOf(LEVEL_NAMES)),
  mode: v.optional(oneOf(MODES)),
  period: v.optional(oneOf(PERIODS), "all"),
  by: v.optional(oneOf(METRICS), "time"),
  flags: v.optional(oneOf(["any", "none"]), "any"),
  from: v.optional(cursor),
});

export function scoreRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>().get("/scores", (c) => {
    const query = checked(LeaderboardQuery, c.req.query());
    const usual = usualBoard(deps, c.get("visitor"));
    if (!Object.keys(LeaderboardQuery.entries).some((name) => name in c.req.query()))
      return sendHtml(
        c,
        <OverviewPage viewer={c.get("viewer")} overview={showOverview(deps, c.get("visitor"), usual.mode)} />,
      );
    const level = query.level ?? levelOf(usual.size) ?? "beginner";
    const mode = query.mode ?? (query.level ? "classic" : usual.mode);
    const choice = { level, mode, period: query.period, metric: query.by, noFlag: query.flags === "none" };
    const page = readLeaderboard(deps, c.get("visitor"), {
      ...choice,
      from: query.from,
      contest: levelContest(level, mode),
    });
    return sendHtml(c, <ScoresPage viewer={c.get("viewer")} choice={choice} page={page} />);
  });
}
