import { Hono } from "hono";
import { JoinForm, JoinPage } from "../../../views/rooms/group.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { checkStamp } from "../../services/players/stamps.ts";
import {
  currentBoard,
  invite,
  join,
  leave,
  nextBoard,
  previewInvitation,
  revokeInvitation,
  startGroup,
} from "../../services/rooms/groups.ts";
import type { Env } from "../env.ts";
import { formOf } from "../fields/body.ts";
import { boardOf } from "../fields/setup.ts";
import { redirectPage } from "../htmx.ts";

export function roomRoutes(deps: Dependencies): Hono<Env> {
  const routes = new Hono<Env>();
  const actions = { invitation: invite, "invitation/revoke": revokeInvitation, leave };
  for (const [path, act] of Object.entries(actions)) {
    routes.post(`/games/:id/${path}`, (c) => {
      const id = c.req.param("id") ?? "";
      act(deps, c.get("visitor"), id);
      return c.redirect(`/games/${id}#share`, 303);
    });
  }

  return routes
    .post("/together", async (c) => {
      const { size, mode } = boardOf(await formOf(c));
      return c.redirect(`/games/${startGroup(deps, c.get("visitor"), size, mode)}#share`, 303);
    })
    .get("/join/:token", (c) => {
      const invitation = previewInvitation(deps, c.get("visitor"), c.req.param("token"));
      if (invitation.joinedId) return c.redirect(`/games/${invitation.joinedId}`);
      const { player } = c.get("visitor");
      return c.html(
        <JoinPage viewer={c.get("viewer")} invitation={invitation} name={player?.named ? player.name : ""} />,
      );
    })
    .post("/join/:token", async (c) => {
      const { visitor, viewer } = c.var;
      const token = c.req.param("token");
      const { name = "", player } = await formOf(c);
      c.set("retry", <JoinForm viewer={viewer} token={token} name={name} />);
      checkStamp(visitor, player);
      return c.redirect(`/games/${join(deps, visitor, token, name)}`, 303);
    })
    .post("/games/:id/next", (c) => c.redirect(`/games/${nextBoard(deps, c.get("visitor"), c.req.param("id"))}`, 303))
    .get("/games/:id/next", (c) =>
      redirectPage(c, `/games/${currentBoard(deps, c.get("visitor"), c.req.param("id"))}`),
    );
}
