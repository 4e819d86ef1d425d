import { Hono } from "hono";
import * as v from "valibot";
import { DailyLeaderboardPage } from "../../../views/daily/daily.tsx";
import { dayOf } from "../../rules/calendar.ts";
import { dailyLeaderboard } from "../../services/daily/daily.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";
import { checked, cursor } from "../fields/fields.ts";
import { draftPage } from "../game-pages.tsx";

const PageQuery = v.object({ from: v.optional(cursor) });

export function dailyRoutes(deps: Dependencies): Hono<Env> {
  const today = (): string => dayOf(deps.now());
  return new Hono<Env>()
    .get("/", (c) => draftPage(deps, c, { source: "daily", day: today() }))
    .get("/:day", (c) => {
      const day = c.req.param("day");
      // Not a route of its own: beside "/:day", that would put the whole app on Hono's slower router.
      if (day === "scores") return c.redirect(`/daily/${today()}/scores`);
      return day === today() ? c.redirect("/daily") : draftPage(deps, c, { source: "pastDaily", day });
    })
    .get("/:day/scores", (c) => {
      const daily = dailyLeaderboard(
        deps,
        c.get("visitor"),
        c.req.param("day"),
        checked(PageQuery, c.req.query()).from,
      );
      return c.html(<DailyLeaderboardPage viewer={c.get("viewer")} daily={daily} />);
    });
}
