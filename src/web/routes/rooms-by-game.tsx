import type { Context } from "hono";
import { Hono } from "hono";
import { ConfirmPage } from "../../../views/rooms/confirm-page.tsx";
import { JoinForm } from "../../../views/rooms/entering.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import {
  codeOfInvitation,
  createSharedBoard,
  invite,
  nextBoard,
  ownRoomOfGame,
  sharedGameIdOf,
} from "../../services/rooms/by-game.ts";
import { join } from "../../services/rooms/membership.ts";
import { membershipIn, showRoomOfGame } from "../../services/rooms/showing.ts";
import { checkStamp } from "../../services/visitors/stamps.ts";
import type { Env } from "../env.ts";
import { formOf } from "../fields/body.ts";
import { boardOf } from "../fields/setup.ts";
import { redirectPage } from "../htmx.ts";
import { joinPage } from "../room-pages.tsx";
import { sendHtml } from "../send.ts";

/** The ways into a room that start from a game, or from an invitation's link. */
export function roomsByGameRoutes(deps: Dependencies): Hono<Env> {
  function placeOf(c: Context<Env>, code: string): string {
    const gameId = sharedGameIdOf(deps, c.get("visitor"), code);
    return gameId ? `/games/${gameId}` : `/rooms/${code}`;
  }

  return new Hono<Env>()
    .post("/games/:id/invitation", async (c) => {
      await invite(deps, c.get("visitor"), c.req.param("id"));
      return c.redirect(`/games/${c.req.param("id")}#door`, 303);
    })
    .post("/together", async (c) => {
      const { size, mode } = boardOf(await formOf(c));
      return c.redirect(`${placeOf(c, await createSharedBoard(deps, c.get("visitor"), size, mode))}#door`, 303);
    })
    .get("/join/:token", (c) => {
      const code = codeOfInvitation(deps, c.req.param("token"));
      return membershipIn(deps, c.get("visitor"), code) ? c.redirect(placeOf(c, code)) : joinPage(deps, c, code);
    })
    .post("/join/:token", async (c) => {
      const { name = "", player } = await formOf(c);
      const code = codeOfInvitation(deps, c.req.param("token"));
      c.set("retry", <JoinForm viewer={c.get("viewer")} action={c.req.path} name={name} />);
      checkStamp(c.get("visitor"), player);
      // With no name, they keep the one that they have.
      await join(deps, c.get("visitor"), code, name.trim() === "" ? undefined : name);
      return c.redirect(placeOf(c, code), 303);
    })
    .post("/games/:id/next", async (c) => {
      const { ask } = await formOf(c);
      const { code, outcome } = await nextBoard(deps, c.get("visitor"), c.req.param("id"), ask !== undefined);
      return c.redirect(outcome === "done" ? placeOf(c, code) : `${c.req.path}/confirm`, 303);
    })
    .get("/games/:id/next/confirm", (c) => {
      const [{ visitor, viewer }, id] = [c.var, c.req.param("id")];
      const path = `/games/${id}`;
      if (!showRoomOfGame(deps, visitor, id)) return c.redirect(`${path}/next`);
      return sendHtml(
        c,
        <ConfirmPage viewer={viewer} question="skip" action={`${path}/next`} fields={{}} back={path} />,
      );
    })
    .get("/games/:id/next", (c) => {
      const code = ownRoomOfGame(deps, c.get("visitor"), c.req.param("id"));
      return redirectPage(c, code ? placeOf(c, code) : `/games/${c.req.param("id")}`);
    });
}
