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

export default [
  { route: "POST /together", ask: () => ({ body: PADDED_BOARD }) },
  { route: "POST /games/:id/invitation", given: (stage) => stage.longGame() },
  { route: "POST /games/:id/invitation/revoke", given: firstOfManyBoards },
  { route: "GET /join/:token", given: async (stage) => ({ token: (await stage.groupGame()).invitation }) },
  { route: "POST /join/:token", given: guest, ask: () => ({ body: PADDED_NAME }) },
  { route: "POST /games/:id/leave", given: guest },
  { route: "POST /games/:id/next", given: firstOfManyBoards },
  { route: "GET /games/:id/next", given: firstOfManyBoards, expect: 303 },
];
