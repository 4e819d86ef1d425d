import { LIMITS } from "../../../../src/rules/limits.ts";
import { LARGEST, LONGEST_NAME, MIDDLE, padded } from "../stage.ts";
import { newCookie } from "../visitor.ts";

const [PADDED_BOARD, PADDED_NAME] = [padded(LARGEST), padded({ name: LONGEST_NAME })];

async function guest(stage) {
  const [{ id, invitation }, cookie] = [await stage.groupGame(), newCookie()];
  await stage.request(cookie, `/join/${invitation}`, {});
  return { id, cookie, token: invitation };
}

/** The first of a group's many boards, each of which leads to the next. */
async function firstOfManyBoards(stage) {
  const cookie = newCookie();
  const idAfter = async (path, form) => /games\/([\w-]+)/.exec((await stage.request(cookie, path, form)).location)[1];
  const id = await idAfter("/together", LARGEST);
  for (let [board, latest] = [0, id]; board < 100; board++) {
    await stage.request(cookie, `/games/${latest}`, { cell: MIDDLE });
    latest = await idAfter(`/games/${latest}/next`, {});
  }
  return { cookie, id };
}

/** A full room, in a race on the largest board that a race may have. */
async function fullRace(stage) {
  const cookie = newCookie();
  const side = Math.sqrt(LIMITS.raceCells);
  const { location } = await stage.request(cookie, "/rooms", {
    play: "race",
    width: side,
    height: side,
    mines: LIMITS.raceCells / 5,
  });
  for (let count = 1; count < LIMITS.raceSize; count++)
    await stage.request(newCookie(), location, { name: LONGEST_NAME });
  await stage.request(cookie, location, { round: "start" });
  return { cookie, code: location.split("/")[2] };
}

async function restartsHeard(visitor, { cookie, code }) {
  const listen = () =>
    visitor.open([visitor.head("GET", { path: `/rooms/${code}/events`, cookie })], { keepsReading: true });
  await Promise.all(Array.from({ length: LIMITS.streamsPerAddress }, listen));
  await visitor.repeat(1, (turn) =>
    visitor.send("POST", { path: `/rooms/${code}`, cookie, form: { round: turn % 2 ? "start" : "end" } }),
  );
}

export default [
  { route: "GET /rooms", given: fullRace },
  { route: "POST /rooms", ask: () => ({ body: padded({ ...LARGEST, play: "together" }) }) },
  { route: "GET /rooms/:code", given: fullRace },
  { route: "GET /rooms/:code", about: "guessing", given: () => ({ code: "BCDFGH" }), expect: 404 },
  { route: "GET /rooms/:code/screen", given: fullRace },
  {
    route: "POST /rooms/:code",
    about: "races ended and started",
    given: fullRace,
    ask: (_, turn) => ({ form: { round: turn % 2 ? "start" : "end" } }),
  },
  { route: "GET /rooms/:code/events", given: fullRace, load: restartsHeard, expect: 303 },
  { route: "POST /together", ask: () => ({ body: PADDED_BOARD }) },
  { route: "POST /games/:id/invitation", given: (stage) => stage.longGame() },
  { route: "POST /games/:id/invitation/revoke", given: firstOfManyBoards },
  { route: "GET /join/:token", given: async (stage) => ({ token: (await stage.groupGame()).invitation }) },
  { route: "POST /join/:token", given: guest, ask: () => ({ body: PADDED_NAME }) },
  { route: "POST /games/:id/leave", given: guest },
  { route: "POST /games/:id/next", given: firstOfManyBoards },
  { route: "GET /games/:id/next", given: firstOfManyBoards, expect: 303 },
];
