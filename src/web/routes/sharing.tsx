import type { Context } from "hono";
import { Hono } from "hono";
import { cardFrame, pictureOf, tightFrame } from "../../../views/play/picture.ts";
import { Share } from "../../../views/sharing/share.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { showGame } from "../../services/games/view.ts";
import { sharingOf } from "../../services/sharing/links.ts";
import { checkWatcher, gameToFollow, readGame, showToStranger } from "../../services/sharing/watching.ts";
import type { Env } from "../env.ts";
import { localPath } from "../fields/fields.ts";
import { holdUntilAnswered } from "../holding.ts";
import { redirectPage } from "../htmx.ts";
import { sendHtml } from "../send.ts";
import { sendOnward, sendStream } from "../streams/answer.ts";
import { gameFeed } from "../streams/game-feed.tsx";
import type { Hub } from "../streams/hub.ts";

export function sharingRoutes(deps: Dependencies, hub: Hub): Hono<Env> {
  function sendPicture(c: Context<Env>, id: string, frameOf: typeof cardFrame): Response {
    const game = showToStranger(deps, c.get("visitor"), id);
    const picture = pictureOf(game, frameOf(game.size));
    holdUntilAnswered(c, picture.length);
    return c.body(picture, 200, { "Content-Type": "image/png" });
  }

  return (
    new Hono<Env>()
      .get("/games/:id/share", (c) => {
        const { visitor, viewer } = c.var;
        const id = c.req.param("id");
        const { game } = showGame(deps, visitor, id);
        return sendHtml(
          c,
          <Share viewer={viewer} game={game} sharing={sharingOf(deps, visitor, id)} swap="outerMorph" />,
        );
      })
      .get("/games/:id/events", (c) => {
        const id = c.req.param("id");
        if (!readGame(deps, id)) return sendOnward(c, `/games/${id}`);
        const { isPlayer } = checkWatcher(deps, c.get("visitor"), id);
        return sendStream(c, hub, { topic: id, isPlayer, feed: (refresh) => gameFeed(deps, id, refresh) });
      })
      .get("/games/:id/picture.png", (c) => sendPicture(c, c.req.param("id"), cardFrame))
      .get("/games/:id/thumbnail.png", (c) => sendPicture(c, c.req.param("id"), tightFrame))
      .get("/games/:id/follow", (c) => c.redirect(`/games/${gameToFollow(deps, c.req.param("id"))}`))
      // An event cannot carry a header, so a page that must go elsewhere asks for one here.
      .get("/onward", (c) => redirectPage(c, localPath(c.req.query("to"))))
  );
}
