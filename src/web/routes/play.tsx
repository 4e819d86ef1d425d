import type { Context } from "hono";
import { Hono } from "hono";
import { CustomForm } from "../../../views/play/levels.tsx";
import { Update } from "../../../views/play/update.tsx";
import { Notice } from "../../../views/ui/error-page.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { withHint } from "../../services/learn/advice.ts";
import { type Draft, unfinishedGame, usualBoard } from "../../services/play/drafts.ts";
import { showGame } from "../../services/play/games.ts";
import { playMoves } from "../../services/play/moves.ts";
import { type Env, isHtmx } from "../env.ts";
import { type Fields, formOf } from "../fields/fields.ts";
import { inputOf } from "../fields/moves.ts";
import { asksForBoard, asksForCustom, draftOf, setupOf } from "../fields/setup.ts";
import { draftPage, gamePage } from "../game-pages.tsx";
import type { RateLimit } from "../middleware/rates.ts";
import { sendElsewhere, sendHtml, setHeader } from "../send.ts";
import type { Hub } from "../streams/hub.ts";

export function playRoutes(deps: Dependencies, hub: Hub, limitChanges: RateLimit): Hono<Env> {
  /** One handler serves both clients: htmx gets what changed, and a plain form a redirect to the whole page. */
  async function move(c: Context<Env>, target: string | Draft, fields: Fields): Promise<Response> {
    const input = inputOf(fields);
    const { game, seat, change, isElsewhere } = await playMoves(deps, c.get("visitor"), target, input);
    const url = `/games/${game.id}`;
    if (isElsewhere) return sendElsewhere(c, game.group ? `${url}/next` : url);
    if (!isHtmx(c)) {
      const tool = fields.tool === "flag" ? "?tool=flag" : "";
      return c.redirect(url + tool + ("cell" in input ? `#c${input.cell}` : ""), 303);
    }
    // In a group, every screen takes all moves from the one stream, its own too, so that all see one order.
    if (fields.live && hub.presentIn(game.id).includes(seat)) return sendHtml(c, <Notice message="" />);
    if (change.created) setHeader(c, "HX-Replace-Url", url);
    return sendHtml(c, <Update viewer={c.get("viewer")} game={await withHint(deps, game)} change={change} />);
  }

  return new Hono<Env>()
    .get("/", (c) => {
      const { visitor, viewer } = c.var;
      const query = c.req.query();
      const mode = query.mode?.toLowerCase() === "no-guess" ? "no-guess" : "classic";
      if (asksForCustom(query)) c.set("retry", <CustomForm t={viewer.t} size={query} mode={mode} />);
      // Only someone who comes back is offered their old game, not someone who has just chosen a new one.
      const unfinished = asksForBoard(query) ? null : unfinishedGame(deps, visitor);
      return draftPage(deps, c, setupOf(query, usualBoard(deps, visitor)), { unfinished });
    })
    .post("/games", async (c) => {
      const fields = await formOf(c);
      if (!Number(fields.version)) await limitChanges(c);
      return move(c, draftOf(fields), fields);
    })
    .post("/games/:id", async (c) => move(c, c.req.param("id"), await formOf(c)))
    .get("/games/:id", (c) => gamePage(deps, c, showGame(deps, c.get("visitor"), c.req.param("id"))));
}
