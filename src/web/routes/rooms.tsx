import { type Context, Hono } from "hono";
import { ChallengeList } from "../../../views/challenges/list.tsx";
import { CodeForm, JoinForm } from "../../../views/rooms/entering.tsx";
import { FriendsPage } from "../../../views/rooms/friends-page.tsx";
import { ScreenPage } from "../../../views/rooms/screen.tsx";
import { RoomTablePage } from "../../../views/rooms/table.tsx";
import { Call } from "../../../views/ui/room-call.tsx";
import { RELOAD_SECONDS } from "../../../views/ui/stream.tsx";
import { codeOf, isCode, pathOfTyped } from "../../rules/rooms.ts";
import { markNewsSeen, ownChallenges } from "../../services/challenges/news.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { pollCall } from "../../services/rooms/calls.ts";
import { resultsAsCsv } from "../../services/rooms/download.ts";
import { createRoom, join } from "../../services/rooms/membership.ts";
import { maySeeScreen, membershipIn, roomExists, showRoom, showScreen } from "../../services/rooms/showing.ts";
import { ownRooms, showRoomTable } from "../../services/rooms/tables.ts";
import { checkStamp } from "../../services/visitors/stamps.ts";
import type { Env } from "../env.ts";
import { formOf } from "../fields/body.ts";
import { checked } from "../fields/fields.ts";
import { CallQuery, MatchNumber, RoomAct, RoundAct, roundChoiceOf, TableQuery } from "../fields/rooms.ts";
import { limitCodeGuesses } from "../middleware/code-guesses.ts";
import { answerAct, questionPage } from "../room-acts.tsx";
import { joinPage, roomPage } from "../room-pages.tsx";
import { send, sendHtml } from "../send.ts";
import type { Site } from "../site.ts";
import { sendOnward, sendStream } from "../streams/answer.ts";
import type { Hub } from "../streams/hub.ts";
import { roomFeed } from "../streams/room-feed.tsx";

export function roomRoutes(deps: Dependencies, hub: Hub, site: Site): Hono<Env> {
  const limitGuesses = limitCodeGuesses(deps, site);
  const codeIn = (c: Context<Env>): string => codeOf(c.req.param("code") ?? "");
  const isScreen = (c: Context<Env>): boolean => c.req.query("page") === "screen";

  return new Hono<Env>()
    .get("/rooms", async (c) => {
      const { code = "", left = "" } = c.req.query();
      const typed = pathOfTyped(code);
      if (typed) return c.redirect(typed);
      const { visitor, viewer } = c.var;
      const [rooms, challenges] = [ownRooms(deps, visitor), ownChallenges(deps, visitor)];
      const page = sendHtml(
        c,
        <FriendsPage
          viewer={{ ...viewer, hasNews: false }}
          rooms={rooms}
          hasChallenges={challenges.length > 0}
          left={isCode(left) ? left : undefined}
        >
          <ChallengeList t={viewer.t} challenges={challenges} />
        </FriendsPage>,
      );
      await markNewsSeen(deps, visitor);
      return page;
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
      const [{ visitor, viewer }, code, fields] = [c.var, codeIn(c), await formOf(c)];
      const [path, act] = [`/rooms/${code}`, checked(RoomAct, fields)];
      const isAct = Object.keys(act).some((name) => name !== "after");
      if (isAct) return answerAct(deps, c, { code, back: path, act, fields });
      const { name = "", player } = fields;
      c.set("retry", <JoinForm viewer={viewer} action={path} name={name} />);
      checkStamp(visitor, player);
      await join(deps, visitor, code, name);
      return c.redirect(path, 303);
    })
    .get("/rooms/:code/confirm", limitGuesses, (c) => {
      const [code, fields] = [codeIn(c), c.req.query()];
      return questionPage(deps, c, { code, back: `/rooms/${code}`, act: checked(RoomAct, fields), fields });
    })
    .get("/rooms/:code/screen/confirm", limitGuesses, (c) => {
      const [code, fields] = [codeIn(c), c.req.query()];
      return questionPage(deps, c, { code, back: `/rooms/${code}/screen`, act: checked(RoundAct, fields), fields });
    })
    .get("/rooms/:code/table", limitGuesses, (c) => {
      const shown = showRoomTable(deps, c.get("visitor"), codeIn(c), checked(TableQuery, c.req.query()).of);
      return sendHtml(c, <RoomTablePage viewer={c.get("viewer")} {...shown} />);
    })
    .get("/rooms/:code/call", (c) => {
      const call = pollCall(deps, c.get("visitor"), codeIn(c), checked(CallQuery, c.req.query()).after);
      if (String(call?.isCalling) === c.req.query("calling")) return c.body(null, 204);
      return sendHtml(c, <Call t={c.get("viewer").t} call={call} swap="outerMorph" />);
    })
    .get("/rooms/:code/screen", limitGuesses, (c) => {
      const [{ visitor, viewer }, code] = [c.var, codeIn(c)];
      // Nobody sits at a display, so one that a closed door has shut out keeps trying by itself.
      if (roomExists(deps, code) && !maySeeScreen(deps, visitor, code)) c.header("Refresh", String(RELOAD_SECONDS));
      return sendHtml(c, <ScreenPage {...showScreen(deps, visitor, code)} viewer={viewer} />);
    })
    .post("/rooms/:code/screen", limitGuesses, async (c) => {
      const [code, fields] = [codeIn(c), await formOf(c)];
      return answerAct(deps, c, { code, back: `/rooms/${code}/screen`, act: checked(RoundAct, fields), fields });
    })
    .get("/rooms/:code/results.csv", limitGuesses, (c) => {
      const [code, { match }] = [codeIn(c), checked(MatchNumber, c.req.query())];
      const csv = resultsAsCsv(deps, c.get("visitor"), code, match);
      c.header("Content-Disposition", `attachment; filename="room-${code}${match ? `-match-${match}` : ""}.csv"`);
      return send(c, "text/csv; charset=utf-8", csv);
    })
    .get(
      "/rooms/:code/events",
      // Only the large view's stream tells a stranger that a room exists.
      (c, next) => (isScreen(c) ? limitGuesses(c, next) : next()),
      (c) => {
        const [{ visitor }, code] = [c.var, codeIn(c)];
        const own = membershipIn(deps, visitor, code);
        const isWelcome = own !== undefined || (isScreen(c) && maySeeScreen(deps, visitor, code));
        if (!isWelcome) return sendOnward(c, `/rooms/${code}${isScreen(c) ? "/screen" : ""}`);
        return sendStream(c, hub, {
          topic: code,
          isPlayer: own !== undefined,
          feed: (refresh) => roomFeed(deps, code, refresh),
          onOpen: own && (() => deps.presence.noteStream(own)),
        });
      },
    );
}
