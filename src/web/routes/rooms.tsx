import { type Context, Hono } from "hono";
import type * as v from "valibot";
import { ConfirmPage } from "../../../views/rooms/confirm-page.tsx";
import { CodeForm, JoinForm, RoomsPage } from "../../../views/rooms/entering.tsx";
import { ScreenPage } from "../../../views/rooms/room-page.tsx";
import { codeOf, pathOfTyped } from "../../rules/rooms.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import {
  actInRoom,
  createRoom,
  handOver,
  join,
  leaveRoom,
  remove,
  resetPoints,
  setDoor,
  setWatching,
} from "../../services/rooms/membership.ts";
import type { Visit } from "../../services/rooms/roll.ts";
import { endRound, startRound } from "../../services/rooms/rounds.ts";
import { membershipIn, ownRooms, showRoom } from "../../services/rooms/showing.ts";
import { checkStamp } from "../../services/visitors/stamps.ts";
import type { Transaction } from "../../services/write.ts";
import type { Env } from "../env.ts";
import { formOf } from "../fields/body.ts";
import { checked, type Fields } from "../fields/fields.ts";
import { RoomAct, roundChoiceOf } from "../fields/rooms.ts";
import { limitCodeGuesses } from "../middleware/code-guesses.ts";
import { joinPage, roomPage } from "../room-pages.tsx";
import { sendHtml } from "../send.ts";
import type { Site } from "../site.ts";
import { sendOnward, sendStream } from "../streams/answer.ts";
import type { Hub } from "../streams/hub.ts";
import { roomFeed } from "../streams/room-feed.tsx";

export function roomRoutes(deps: Dependencies, hub: Hub, site: Site): Hono<Env> {
  const limitGuesses = limitCodeGuesses(deps, site);
  const codeIn = (c: Context<Env>): string => codeOf(c.req.param("code") ?? "");

  function act(
    tx: Transaction,
    visit: Visit,
    { door, remove: removed, host, points, me }: v.InferOutput<typeof RoomAct>,
  ): void {
    if (door) setDoor(tx, visit, door === "open");
    else if (removed !== undefined) remove(tx, visit, removed);
    else if (host !== undefined) handOver(tx, visit, host);
    else if (points) resetPoints(tx, visit);
    else setWatching(tx, visit, me === "watch");
  }

  async function playRound(c: Context<Env>, { ask, ...fields }: Fields): Promise<Response> {
    const [{ visitor, viewer }, code] = [c.var, codeIn(c)];
    const { round, after } = checked(RoomAct, fields);
    const request = { after, asks: ask !== undefined };
    const outcome =
      round === "end"
        ? await actInRoom(deps, visitor, code, (tx, visit) => endRound(tx, visit, request))
        : await startRound(deps, visitor, code, { ...request, choose: (usual) => roundChoiceOf(fields, usual) });
    const url = `/rooms/${code}`;
    if (outcome === "done") return c.redirect(url, 303);
    return sendHtml(
      c,
      <ConfirmPage
        viewer={viewer}
        question={round === "end" ? "end" : "skip"}
        action={url}
        fields={fields}
        back={url}
      />,
    );
  }

  return new Hono<Env>()
    .get("/rooms", (c) => {
      const typed = pathOfTyped(c.req.query("code") ?? "");
      if (typed) return c.redirect(typed);
      return sendHtml(c, <RoomsPage viewer={c.get("viewer")} rooms={ownRooms(deps, c.get("visitor"))} />);
    })
    .post("/rooms", async (c) =>
      c.redirect(`/rooms/${await createRoom(deps, c.get("visitor"), roundChoiceOf(await formOf(c)))}`, 303),
    )
    .get("/rooms/:code", limitGuesses, (c) => {
      const code = codeIn(c);
      if (code && code !== c.req.param("code")) return c.redirect(`/rooms/${code}`);
      c.set("retry", <CodeForm t={c.get("viewer").t} code={code.slice(0, 24)} />);
      const shown = showRoom(deps, c.get("visitor"), code);
      return shown ? roomPage(deps, c, shown) : joinPage(deps, c, code);
    })
    .post("/rooms/:code", limitGuesses, async (c) => {
      const [{ visitor, viewer }, code] = [c.var, codeIn(c)];
      const fields = await formOf(c);
      const { round, after, ...chosen } = checked(RoomAct, fields);
      if (round) return playRound(c, fields);
      if (chosen.me === "leave") {
        await leaveRoom(deps, visitor, code);
        return c.redirect("/rooms", 303);
      }
      if (Object.values(chosen).some((value) => value !== undefined)) {
        await actInRoom(deps, visitor, code, (tx, visit) => act(tx, visit, chosen));
        return c.redirect(`/rooms/${code}#${chosen.door ? "door" : "duties"}`, 303);
      }
      const { name = "", player } = fields;
      c.set("retry", <JoinForm viewer={viewer} action={`/rooms/${code}`} name={name} />);
      checkStamp(visitor, player);
      await join(deps, visitor, code, name);
      return c.redirect(`/rooms/${code}`, 303);
    })
    .get("/rooms/:code/screen", limitGuesses, (c) => {
      const shown = showRoom(deps, c.get("visitor"), codeIn(c));
      if (!shown) return c.redirect(`/rooms/${codeIn(c)}`);
      return sendHtml(c, <ScreenPage viewer={c.get("viewer")} room={shown.room} me={shown.me} game={shown.game} />);
    })
    .get("/rooms/:code/events", (c) => {
      const code = codeIn(c);
      const own = membershipIn(deps, c.get("visitor"), code);
      // A stranger gets the same answer whether the room exists or not, so this is no way to guess codes.
      if (!own) return sendOnward(c, `/rooms/${code}`);
      const [feed, onOpen] = [
        (refresh: () => void) => roomFeed(deps, code, refresh),
        () => deps.presence.noteStream(own),
      ];
      return sendStream(c, hub, { topic: code, isPlayer: true, feed, onOpen });
    });
}
