import { type Context, Hono, type MiddlewareHandler } from "hono";
import { isLargeBoard } from "../../rules/size.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Draft } from "../../services/drafts/drafts.ts";
import { cellCountOf, type MoveAnswer, type MoveRequest, makeMoves } from "../../services/moves.ts";
import type { Input } from "../../services/play/input.ts";
import type { Elsewhere } from "../../services/play/moves.ts";
import type { Env } from "../env.ts";
import { formOf } from "../fields/body.ts";
import type { Fields } from "../fields/fields.ts";
import { inputOf } from "../fields/moves.ts";
import { draftOf } from "../fields/setup.ts";
import { sendUpdate } from "../game-pages.tsx";
import { BYTES_PER_CELL } from "../held-bytes.ts";
import { holdOrRefuse } from "../holding.ts";
import { isHtmx, redirectPage } from "../htmx.ts";
import type { RateLimit } from "../middleware/rates.ts";

export function moveRoutes(deps: Dependencies, stack: MiddlewareHandler<Env>[], limitChanges: RateLimit): Hono<Env> {
  /** One handler serves both clients: htmx gets what changed, and a plain form gets a redirect to the whole page. */
  async function move(c: Context<Env>, target: string | Draft, fields: Fields): Promise<Response> {
    const request = { visitor: c.get("visitor"), target, input: inputOf(fields) };
    const cells = cellCountOf(deps, target);
    const answer = await (isLargeBoard(cells) ? makeCostlyMoves(c, request, cells) : makeMoves(deps, request));
    if ("onward" in answer) return redirectPage(c, answer.onward);
    const { game, change } = answer;
    const url = `/games/${game.id}`;
    if (!isHtmx(c)) return c.redirect(url + placeAfter(request.input, fields), 303);
    // A page from before the game was shared has no stream, so it is loaded afresh.
    if (game.seats && !fields.live) c.header("HX-Redirect", url);

    const isFirst = typeof target !== "string";
    if (isFirst) c.header("HX-Replace-Url", url);
    return sendUpdate(deps, c, game, change, isFirst);
  }

  /** On a large board, playing a move and drawing its answer may each cost as much as a page, so each waits like one. */
  async function makeCostlyMoves(
    c: Context<Env>,
    request: MoveRequest,
    cells: number,
  ): Promise<MoveAnswer | Elsewhere> {
    const { address } = request.visitor;
    await deps.lines.admit(address);
    // Its answer is counted beforehand, because once it is saved it cannot be refused.
    holdOrRefuse(c, cells * BYTES_PER_CELL);
    const answer = await makeMoves(deps, request);
    await deps.lines.wait(address);
    return answer;
  }

  return new Hono<Env>()
    .on("POST", ["/games", "/games/:id"], ...stack)
    .post("/games/:id", async (c) => move(c, c.req.param("id"), await formOf(c)))
    .post("/games", async (c) => {
      const fields = await formOf(c);
      // Only a page's first request can create a game. A program may go on posting its draft here after that.
      if (!Number(fields.version)) await limitChanges(c);
      return move(c, draftOf(fields), fields);
    });
}

/** A plain form reloads the page, so the address has to keep the chosen tool and the scroll position. */
function placeAfter(input: Input, { tool }: Fields): string {
  return (tool === "flag" ? "?tool=flag" : "") + ("cell" in input ? `#c${input.cell}` : "");
}
