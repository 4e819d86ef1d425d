import { Hono } from "hono";
import { tableUpdate } from "../../../views/challenges/challenge.tsx";
import { sendChallenge, showChallenge, showChallengeTable } from "../../services/challenges/challenges.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";
import { draftPage } from "../game-pages.tsx";
import { isHtmx } from "../htmx.ts";
import { sendHtml } from "../send.ts";

export function challengeRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .post("/games/:id/challenge", async (c) => {
      await sendChallenge(deps, c.get("visitor"), c.req.param("id"));
      // htmx swaps the new link into the open sheet.
      return c.redirect(`/games/${c.req.param("id")}${isHtmx(c) ? "/share" : "#share"}`, 303);
    })
    .get("/challenges/:token/table", (c) => {
      const table = showChallengeTable(deps, c.get("visitor"), c.req.param("token"));
      if (table && table.digest === c.req.query("seen")) return c.body(null, 204);
      return sendHtml(c, tableUpdate(c.get("viewer").t, table), table ? 200 : 404);
    })
    .get("/challenges/:token", (c) => {
      const token = c.req.param("token");
      const challenge = showChallenge(deps, c.get("visitor"), token);
      return draftPage(deps, c, { source: "challenge", token }, { sharing: { challenge } });
    });
}
