import { Hono } from "hono";
import { Overview } from "../../../views/daily/daily.tsx";
import { CustomForm } from "../../../views/play/levels.tsx";
import { MODES } from "../../rules/size.ts";
import { overviewBeside } from "../../services/daily/calendar.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { unfinishedGame, usualBoard } from "../../services/drafts/drafts.ts";
import { showGame } from "../../services/games/view.ts";
import { WHOLE_BOARD } from "../../services/play/change.ts";
import { showRoomOfGame } from "../../services/rooms/showing.ts";
import type { Env } from "../env.ts";
import { asksForBoard, asksForCustom, setupOf } from "../fields/setup.ts";
import { draftPage, gamePage, sendUpdate } from "../game-pages.tsx";
import { redirectPage } from "../htmx.ts";
import { roomPage } from "../room-pages.tsx";
import { sendHtml } from "../send.ts";

export function playRoutes(deps: Dependencies): Hono<Env> {
  return new Hono<Env>()
    .get("/games/:id", (c) => {
      const [visitor, id] = [c.get("visitor"), c.req.param("id")];
      const room = showRoomOfGame(deps, visitor, id);
      return room ? roomPage(deps, c, room) : gamePage(deps, c, showGame(deps, visitor, id));
    })
    .get("/games/:id/overview", (c) => {
      const { visitor, viewer } = c.var;
      const { game } = showGame(deps, visitor, c.req.param("id"));
      const overview = overviewBeside(deps, visitor, game);
      if (!overview) return c.body(null, 204);
      return sendHtml(c, <Overview t={viewer.t} game={game} overview={overview} swap="outerMorph" />);
    })
    .get("/games/:id/changes", (c) => {
      const { game } = showGame(deps, c.get("visitor"), c.req.param("id"));
      // A game that has been shared, or is now somebody else's, needs a different page.
      if ((game.seats && !c.req.query("live")) || game.role !== "player") return redirectPage(c, `/games/${game.id}`);
      return c.req.query("version") === String(game.version)
        ? c.body(null, 204)
        : sendUpdate(deps, c, game, WHOLE_BOARD);
    })
    .get("/", (c) => {
      const { visitor, viewer } = c.var;
      const query = c.req.query();
      const mode = MODES.find((each) => each === query.mode?.toLowerCase()) ?? "classic";
      if (asksForCustom(query))
        c.set("retry", <CustomForm t={viewer.t} size={query} mode={mode} isReply={"reply" in query} />);
      // Someone who has just chosen a new board is offered only the game that they left for it, which may be a slip.
      const unfinished = unfinishedGame(deps, visitor, asksForBoard(query));
      // In classic, most first clicks leave a newcomer with a guess.
      const usual = usualBoard(deps, visitor, "no-guess");
      return draftPage(deps, c, setupOf(query, usual), { unfinished });
    });
}
