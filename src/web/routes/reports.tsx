import { Hono } from "hono";
import * as v from "valibot";
import { ReportPage } from "../../../views/admin/report-page.tsx";
import { report, showReportForm } from "../../services/admin/reports.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";
import { formOf } from "../fields/body.ts";
import { checked, oneOf } from "../fields/fields.ts";
import { sendHtml } from "../send.ts";

const ReportForm = v.object({ about: oneOf(["score", "name"]) });

export function reportRoutes(deps: Dependencies): Hono<Env> {
  const routes = new Hono<Env>();
  for (const sort of ["games", "players"] as const) {
    routes
      .get(`/${sort}/:id/report`, (c) => {
        const form = showReportForm(deps, c.get("visitor"), { sort, id: c.req.param("id") });
        return sendHtml(
          c,
          <ReportPage viewer={c.get("viewer")} report={form} isSent={c.req.query("sent") !== undefined} />,
        );
      })
      .post(`/${sort}/:id/report`, async (c) => {
        const id = c.req.param("id");
        await report(deps, c.get("visitor"), { sort, id }, checked(ReportForm, await formOf(c)).about);
        return c.redirect(`/${sort}/${id}/report?sent`, 303);
      });
  }
  return routes;
}
