import type { Context } from "hono";
import { JoinPage } from "../../views/rooms/entering.tsx";
import { RoomPage } from "../../views/rooms/room-page.tsx";
import { ownName } from "../rules/name.ts";
import type { Dependencies } from "../services/dependencies.ts";
import type { ShownRoom } from "../services/rooms/showing.ts";
import { removedName, showInvitation } from "../services/rooms/showing.ts";
import type { Env } from "./env.ts";
import { checked } from "./fields/fields.ts";
import { DoneQuery } from "./fields/rooms.ts";
import { extrasOf } from "./game-pages.tsx";
import { sendHtml } from "./send.ts";

export async function roomPage(deps: Dependencies, c: Context<Env>, shown: ShownRoom): Promise<Response> {
  const { visitor, viewer } = c.var;
  const extras = shown.game && (await extrasOf(deps, c, shown.game));
  const askedName = visitor.player?.named === false ? ownName(visitor.player) : undefined;
  const { did, member } = checked(DoneQuery, c.req.query());
  const removed = member === undefined ? undefined : removedName(deps, shown.room.code, member);
  const done = did === undefined ? undefined : { act: did, removed };
  return sendHtml(c, <RoomPage {...shown} {...extras} viewer={viewer} generatedName={askedName} done={done} />);
}

/** The form that joins. It is sent to the address that it was found at. */
export function joinPage(deps: Dependencies, c: Context<Env>, code: string): Response {
  const { visitor, viewer } = c.var;
  const name = visitor.player?.named ? visitor.player.name : "";
  return sendHtml(
    c,
    <JoinPage viewer={viewer} invitation={showInvitation(deps, visitor, code)} action={c.req.path} name={name} />,
  );
}
