import { type Context, Hono } from "hono";
import { CustomForm } from "../../../views/play/levels.tsx";
import { hasEnded, Update } from "../../../views/play/update.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { type Draft, unfinishedGame, usualBoard } from "../../services/drafts/drafts.ts";
import { withHint } from "../../services/learn/hints.ts";
import { makeMoves } from "../../services/moves.ts";
import { WHOLE_BOARD } from "../../services/play/change.ts";
import { showGame } from "../../services/play/games.ts";
import type { Input } from "../../services/play/input.ts";
import type { Change, SavedGameView } from "../../services/play/visible.ts";
import { showRoomOfGame } from "../../services/rooms/showing.ts";
import { sharingOf } from "../../services/sharing/links.ts";
import { refreshed } from "../../services/visitors/visitors.ts";
import type { Env } from "../env.ts";
import { formOf } from "../fields/body.ts";
import type { Fields } from "../fields/fields.ts";
import { inputOf } from "../fields/moves.ts";
import { asksForBoard, asksForCustom, draftOf, setupOf } from "../fields/setup.ts";
import { draftPage, gamePage } from "../game-pages.tsx";
import { isHtmx, redirectPage } from "../htmx.ts";
import type { RateLimit } from "../middleware/rates.ts";
import { roomPage } from "../room-pages.tsx";
import { sendBoardHtml } from "../send.ts";

export function playRoutes(deps: Dependencies, limitChanges: RateLimit): Hono<Env> {
  /** One handler serves both clients: htmx gets what changed, and a plain form gets a redirect to the whole page. */
  async function move(c: Context<Env>, target: string | Draft, fields: Fields): Promise<Response> {
    const input = inputOf(fields);
    const answer = await makeMoves(deps, { visitor: c.get("visitor"), target, input });
    if ("onward" in answer) return redirectPage(c, answer.onward);
    const { game, change } = answer;
    const url = `/games/${game.id}`;
    if (!isHtmx(c)) return c.redirect(url + placeAfter(input, fields), 303);
    // A page from before the game was shared has no stream, so it is loaded afresh.
    if (game.seats && !fields.live) c.header("HX-Redirect", url);

    const isFirst = typeof target !== "string";
    if (isFirst) c.header("HX-Replace-Url", url);
    return sendUpdate(c, game, change, isFirst);
  }

  async function sendUpdate(c: Context<Env>, game: SavedGameView, change: Change, isFirst = false): Promise<Response> {
    const { visitor, viewer } = c.var;
    // What can be shared changes when a game begins and when it ends. Its first move may have made its player.
    const isNewStage = change.statusChanged || hasEnded(game, change) || (isFirst && game.status !== "ready");
    const sharing = isNewStage ? sharingOf(deps, refreshed(deps, visitor), game.id) : undefined;
    const shown = await withHint(deps, visitor.address, game);
    return sendBoardHtml(
      c,
      <Update viewer={viewer} game={shown} change={change} isFirst={isFirst} sharing={sharing} />,
    );
  }

  return new Hono<Env>()
    .post("/games/:id", async (c) => move(c, c.req.param("id"), await formOf(c)))
    .post("/games", async (c) => {
      const fields = await formOf(c);
      // Only a page's first request can create a game. A program may go on posting its draft here after that.
      if (!Number(fields.version)) await limitChanges(c);
      return move(c, draftOf(fields), fields);
    })
    .get("/games/:id", (c) => {
      const [visitor, id] = [c.get("visitor"), c.req.param("id")];
      const room = showRoomOfGame(deps, visitor, id);
      return room ? roomPage(deps, c, room) : gamePage(deps, c, showGame(deps, visitor, id));
    })
    .get("/games/:id/changes", (c) => {
      const { game } = showGame(deps, c.get("visitor"), c.req.param("id"));
      // A game that has been shared, or is now somebody else's, needs a different page.
      if ((game.seats && !c.req.query("live")) || game.role !== "player") return redirectPage(c, `/games/${game.id}`);
      return c.req.query("version") === String(game.version) ? c.body(null, 204) : sendUpdate(c, game, WHOLE_BOARD);
    })
    .get("/", (c) => {
      const { visitor, viewer } = c.var;
      const query = c.req.query();
      const mode = query.mode?.toLowerCase() === "no-guess" ? "no-guess" : "classic";
      if (asksForCustom(query)) c.set("retry", <CustomForm t={viewer.t} size={query} mode={mode} />);
      // Only someone who comes back is offered their old game, not someone who has just chosen a new one.
      const unfinished = asksForBoard(query) ? null : unfinishedGame(deps, visitor);
      // In classic, most first clicks leave a newcomer with a guess.
      const usual = usualBoard(deps, visitor, "no-guess");
      return draftPage(deps, c, setupOf(query, usual), { unfinished });
    });
}

/** A plain form reloads the page, so the address has to keep the chosen tool and the scroll position. */
function placeAfter(input: Input, { tool }: Fields): string {
  return (tool === "flag" ? "?tool=flag" : "") + ("cell" in input ? `#c${input.cell}` : "");
}
