import { Hono } from "hono";
import * as v from "valibot";
import { VerdictUpdate } from "../../../views/learn/advice.tsx";
import { HelpPage } from "../../../views/learn/help-page.tsx";
import { ReviewPage, ReviewStep } from "../../../views/learn/review-page.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { showGame } from "../../services/games/view.ts";
import { reviewGame, withVerdict } from "../../services/learn/reviews.ts";
import type { Env } from "../env.ts";
import { checked, wholeNumber } from "../fields/fields.ts";
import { isHtmx } from "../htmx.ts";
import { sendHtml } from "../send.ts";
import { wayBack } from "../way-back.ts";

const MoveQuery = v.object({
  move: v.optional(wholeNumber),
  wait: v.optional(wholeNumber),
  stop: v.optional(wholeNumber),
  parts: v.optional(v.string()),
});

export function learnRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .get("/games/:id/review", async (c) => {
      const { parts, ...asked } = checked(MoveQuery, c.req.query());
      const review = await reviewGame(deps, c.get("visitor"), c.req.param("id"), asked);
      if (!parts || !isHtmx(c) || review.shown.kind !== "move")
        return sendHtml(c, <ReviewPage viewer={c.get("viewer")} review={review} />);
      c.header("HX-Replace-Url", `${c.req.path}?move=${review.chosen + 1}`);
      return sendHtml(c, <ReviewStep t={c.get("viewer").t} review={review} />);
    })
    .get("/games/:id/verdict", async (c) => {
      const { game } = showGame(deps, c.get("visitor"), c.req.param("id"));
      const judged = await withVerdict(deps, c.get("visitor"), game);
      return sendHtml(c, <VerdictUpdate t={c.get("viewer").t} game={judged.game} judgement={judged.verdict} />);
    })
    .get("/help", (c) => sendHtml(c, <HelpPage viewer={c.get("viewer")} back={wayBack(deps, c)} />));
}
