import { Hono } from "hono";
import * as v from "valibot";
import { HistoryPage } from "../../../views/players/history-page.tsx";
import { ProgressPage } from "../../../views/players/progress-page.tsx";
import { contestOfBoard } from "../../rules/scores.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { showHistory } from "../../services/players/history.ts";
import { showProgress } from "../../services/players/progress.ts";
import { LEVEL_FILTERS, RESULT_FILTERS } from "../../services/players/visible.ts";
import type { Env } from "../env.ts";
import { checked, oneOf, wholeNumber } from "../fields/fields.ts";
import { boardOf } from "../fields/setup.ts";
import { sendHtml } from "../send.ts";

const HistoryQuery = v.object({
  result: v.optional(oneOf(RESULT_FILTERS), "all"),
  level: v.optional(oneOf(LEVEL_FILTERS), "any"),
  before: v.optional(wholeNumber),
});

export function progressRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .get("/me/progress", async (c) => {
      const query = c.req.query();
      const board = query.level === undefined ? undefined : boardOf(query);
      const progress = await showProgress(deps, c.get("visitor"), board && contestOfBoard(board.size, board.mode));
      return sendHtml(c, <ProgressPage viewer={c.get("viewer")} progress={progress} />);
    })
    .get("/me/games", (c) => {
      const { before, ...filter } = checked(HistoryQuery, c.req.query());
      return sendHtml(
        c,
        <HistoryPage viewer={c.get("viewer")} history={showHistory(deps, c.get("visitor"), filter, before)} />,
      );
    });
}
