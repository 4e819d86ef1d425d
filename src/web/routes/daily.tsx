import { Hono } from "hono";
import * as v from "valibot";
import { DailyLeaderboardPage } from "../../../views/daily/daily.tsx";
import { dayOf } from "../../rules/calendar.ts";
import { isDailyOpen, shiftDay } from "../../rules/daily.ts";
import { closingGame, dailyLeaderboard, dailyStage } from "../../services/daily/daily.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";
import { checked, cursor } from "../fields/fields.ts";
import { draftPage } from "../game-pages.tsx";
import { sendHtml } from "../send.ts";

const PageQuery = v.object({ from: v.optional(cursor) });

export function dailyRoutes(deps: Dependencies): Hono<Env> {
  const today = (): string => dayOf(deps.now());
  return new Hono<Env>()
    .get("/", (c) => draftPage(deps, c, { source: "daily", day: today() }))
    .get("/:day", (c) => {
      const day = c.req.param("day");
      // Not a route of its own: beside "/:day", that would put the whole app on Hono's slower router.
      if (day === "scores") return c.redirect(`/daily/${today()}/scores`);
      if (day === today()) return c.redirect("/daily");
      const closing = closingGame(deps, c.get("visitor"));
      if (closing?.day === day) return c.redirect(`/games/${closing.id}`);
      // The table says when the board opens for practice, and offers today's.
      const mustWait =
        day === shiftDay(today(), -1) &&
        isDailyOpen(day, deps.now()) &&
        dailyStage(deps, c.get("visitor"), day) === "new";
      return mustWait ? c.redirect(`/daily/${day}/scores`) : draftPage(deps, c, { source: "pastDaily", day });
    })
    .get("/:day/scores", (c) => {
      const daily = dailyLeaderboard(
        deps,
        c.get("visitor"),
        c.req.param("day"),
        checked(PageQuery, c.req.query()).from,
      );
      return sendHtml(c, <DailyLeaderboardPage viewer={c.get("viewer")} daily={daily} />);
    });
}
