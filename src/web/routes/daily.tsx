import { Hono } from "hono";
import * as v from "valibot";
import { DailyTablePage } from "../../../views/daily/daily.tsx";
import { dayOf } from "../../rules/calendar.ts";
import { dailyTable } from "../../services/daily/daily.ts";
import type { Context } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";
import { checked, cursor } from "../fields/fields.ts";
import { draftPage } from "../game-pages.tsx";
import { sendHtml } from "../send.ts";

const PageQuery = v.object({ from: v.optional(cursor) });

export function dailyRoutes(context: Context): Hono<Env> {
  const today = (): string => dayOf(context.now());
  return new Hono<Env>()
    .get("/", (c) => draftPage(context, c, { kind: "daily", day: today() }))
    .get("/:day", (c) => {
      const day = c.req.param("day");
      // Not a route of its own: beside "/:day", that would put the whole app on Hono's slower router.
      if (day === "scores") return c.redirect(`/daily/${today()}/scores`);
      return day === today() ? c.redirect("/daily") : draftPage(context, c, { kind: "pastDaily", day });
    })
    .get("/:day/scores", (c) => {
      const daily = dailyTable(context, c.get("visitor"), c.req.param("day"), checked(PageQuery, c.req.query()).from);
      return sendHtml(c, <DailyTablePage viewer={c.get("viewer")} daily={daily} />);
    });
}
