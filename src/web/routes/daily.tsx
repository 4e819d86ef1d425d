import { type Context, Hono } from "hono";
import * as v from "valibot";
import { CalendarPage } from "../../../views/daily/calendar.tsx";
import { DailyLeaderboardPage } from "../../../views/daily/daily.tsx";
import { LadderPage } from "../../../views/daily/ladder.tsx";
import { showLadder, showMonth } from "../../services/daily/calendar.ts";
import {
  closingGame,
  dailyLeaderboard,
  dailyStage,
  dailyStreak,
  dailyToday,
  mustWaitFor,
} from "../../services/daily/daily.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";
import { checked, cursor } from "../fields/fields.ts";
import { draftPage } from "../game-pages.tsx";
import { sendHtml } from "../send.ts";

const PageQuery = v.object({ from: v.optional(cursor) });

export function dailyRoutes(deps: Dependencies): Hono<Env> {
  function calendarPage(c: Context<Env>): Response {
    const { visitor, viewer } = c.var;
    const month = showMonth(deps, visitor, c.req.query("month") || undefined);
    return sendHtml(
      c,
      <CalendarPage
        viewer={viewer}
        month={month}
        streak={dailyStreak(deps, visitor.player?.id)}
        todayStage={dailyStage(deps, visitor, month.today)}
      />,
    );
  }

  function ladderPage(c: Context<Env>): Response {
    const { from } = checked(PageQuery, c.req.query());
    const ladder = showLadder(deps, c.get("visitor"), { day: c.req.query("of") || undefined, from });
    return sendHtml(c, <LadderPage viewer={c.get("viewer")} ladder={ladder} />);
  }

  return new Hono<Env>()
    .get("/", (c) => draftPage(deps, c, { source: "daily", day: dailyToday(deps) }))
    .get("/:day", (c) => {
      const [day, visitor] = [c.req.param("day").toLowerCase(), c.get("visitor")];
      // These are not routes of their own: beside "/:day", that would put the whole app on Hono's slower router.
      if (day === "scores") return c.redirect(`/daily/${dailyToday(deps)}/scores`);
      if (day === "calendar") return calendarPage(c);
      if (day === "week") return ladderPage(c);
      if (day === dailyToday(deps)) return c.redirect("/daily");
      const closing = closingGame(deps, visitor);
      if (closing?.day === day) return c.redirect(`/games/${closing.id}`);
      // The table says when the board opens for practice, and offers today's.
      if (mustWaitFor(deps, visitor, day)) return c.redirect(`/daily/${day}/scores`);
      return draftPage(deps, c, { source: "pastDaily", day });
    })
    .get("/:day/scores", (c) => {
      const { from } = checked(PageQuery, c.req.query());
      const daily = dailyLeaderboard(deps, c.get("visitor"), c.req.param("day"), from);
      return sendHtml(c, <DailyLeaderboardPage viewer={c.get("viewer")} daily={daily} />);
    });
}
