import { Hono } from "hono";
import * as v from "valibot";
import { LossVerdict } from "../../../views/learn/advice.tsx";
import { ReviewPage } from "../../../views/learn/review-page.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { reviewGame, verdictIfFree } from "../../services/learn/advice.ts";
import { showGame } from "../../services/play/games.ts";
import type { Env } from "../env.ts";
import { checked, wholeNumber } from "../fields/fields.ts";
import { sendHtml } from "../send.ts";

const MoveQuery = v.object({ move: v.optional(wholeNumber) });

export function reviewRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .get("/games/:id/review", async (c) => {
      const { move } = checked(MoveQuery, c.req.query());
      const review = await reviewGame(deps, c.get("visitor"), c.req.param("id"), move);
      return sendHtml(c, <ReviewPage viewer={c.get("viewer")} review={review} />);
    })
    .get("/games/:id/verdict", async (c) => {
      const { game } = showGame(deps, c.get("visitor"), c.req.param("id"));
      const judgement = await verdictIfFree(deps, game);
      return sendHtml(c, <LossVerdict t={c.get("viewer").t} game={game} judgement={judgement} isRetry />);
    });
}
