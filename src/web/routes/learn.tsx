import { Hono } from "hono";
import * as v from "valibot";
import { LossVerdict } from "../../../views/learn/advice.tsx";
import { HelpPage } from "../../../views/learn/help-page.tsx";
import { ReviewPage } from "../../../views/learn/review-page.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { reviewGame, verdictOn } from "../../services/learn/reviews.ts";
import { showGame } from "../../services/play/games.ts";
import { sendBoardHtml } from "../board-html.ts";
import type { Env } from "../env.ts";
import { checked, wholeNumber } from "../fields/fields.ts";

import { wayBack } from "../way-back.ts";

const MoveQuery = v.object({ move: v.optional(wholeNumber) });

export function learnRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .get("/games/:id/review", async (c) => {
      const { move } = checked(MoveQuery, c.req.query());
      const review = await reviewGame(deps, c.get("visitor"), c.req.param("id"), move);
      return sendBoardHtml(c, <ReviewPage viewer={c.get("viewer")} review={review} />);
    })
    .get("/games/:id/verdict", async (c) => {
      const { game } = showGame(deps, c.get("visitor"), c.req.param("id"));
      const judgement = await verdictOn(deps, c.get("visitor").address, game);
      return c.html(<LossVerdict t={c.get("viewer").t} game={game} judgement={judgement} isRetry />);
    })
    .get("/help", (c) => c.html(<HelpPage viewer={c.get("viewer")} back={wayBack(deps, c)} />));
}
