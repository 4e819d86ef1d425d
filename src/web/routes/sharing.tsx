import { Hono } from "hono";
import { JoinForm, JoinPage } from "../../../views/rooms/group.tsx";
import { Share } from "../../../views/sharing/share.tsx";
import { sendChallenge, showChallenge } from "../../services/challenges/challenges.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { showGame } from "../../services/play/games.ts";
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
import { sharingOf } from "../../services/sharing/links.ts";
import type { Env } from "../env.ts";
import { formOf } from "../fields/fields.ts";
import { boardOf } from "../fields/setup.ts";
import { draftPage } from "../game-pages.tsx";
import { sendElsewhere, sendHtml } from "../send.ts";

export function sharingRoutes(deps: Dependencies): Hono<Env> {
  const routes = new Hono<Env>();
  const actions = { challenge: sendChallenge, invitation: invite, "invitation/revoke": revokeInvitation, leave };
  for (const [path, act] of Object.entries(actions)) {
    routes.post(`/games/:id/${path}`, (c) => {
      const id = c.req.param("id") ?? "";
      act(deps, c.get("visitor"), id);
      return c.redirect(`/games/${id}#share`, 303);
    });
  }

  return routes
    .get("/games/:id/share", (c) => {
      const { visitor, viewer } = c.var;
      const id = c.req.param("id");
      const { game } = showGame(deps, visitor, id);
      return sendHtml(
        c,
        <Share viewer={viewer} game={game} sharing={sharingOf(deps, visitor, id)} swap="outerMorph" />,
      );
    })
    .get("/challenges/:token", (c) => {
      const token = c.req.param("token");
      const challenge = showChallenge(deps, c.get("visitor"), token);
      return draftPage(deps, c, { source: "challenge", token }, { sharing: { challenge } });
    })
    .post("/together", async (c) => {
      const { size, mode } = boardOf(await formOf(c));
      return c.redirect(`/games/${startGroup(deps, c.get("visitor"), size, mode)}#share`, 303);
    })
    .get("/join/:token", (c) => {
      const invitation = previewInvitation(deps, c.get("visitor"), c.req.param("token"));
      if (invitation.joinedId) return c.redirect(`/games/${invitation.joinedId}`);
      const { player } = c.get("visitor");
      return sendHtml(
        c,
        <JoinPage viewer={c.get("viewer")} invitation={invitation} name={player?.named ? player.name : ""} />,
      );
    })
    .post("/join/:token", async (c) => {
      const { visitor, viewer } = c.var;
      const token = c.req.param("token");
      const { name = "" } = await formOf(c);
      c.set("retry", <JoinForm t={viewer.t} token={token} name={name} />);
      return c.redirect(`/games/${join(deps, visitor, token, name)}`, 303);
    })
    .post("/games/:id/next", (c) => c.redirect(`/games/${nextBoard(deps, c.get("visitor"), c.req.param("id"))}`, 303))
    .get("/games/:id/next", (c) =>
      sendElsewhere(c, `/games/${currentBoard(deps, c.get("visitor"), c.req.param("id"))}`),
    );
}
