import { LIMITS } from "../../../../src/rules/limits.ts";
import { LONGEST_NAME, padded } from "../stage.ts";
import { newCookie } from "../visitor.ts";

const [PADDED_NAME, PADDED_SETTINGS] = [padded({ name: LONGEST_NAME }), padded({ theme: "dark" })];
const MOST_FIELDS = Array.from({ length: LIMITS.bodyBytes / 5 }, (_, field) => `${field.toString(36)}=`).join("&");

async function linkedPlayer(stage) {
  const cookie = newCookie();
  return { owner: cookie, token: await stage.tokenIn("identity", cookie, "/me/link", {}) };
}

export default [
  { route: "GET /players/:id", given: (stage) => ({ id: stage.veteran.id }) },
  { route: "GET /me", given: (stage) => stage.veteran },
  { route: "GET /me/progress", given: (stage) => stage.veteran },
  { route: "GET /me/games", given: (stage) => stage.veteran, ask: () => ({ query: { level: "beginner" } }) },
  // The other veteran has just used up their rate.
  { route: "GET /me/games.csv", given: (stage) => stage.leavingVeteran },
  { route: "POST /me/link", expect: 200 },
  { route: "POST /me/link/revoke", given: linkedPlayer, ask: ({ owner }) => ({ cookie: owner }) },
  { route: "POST /me/delete", given: (stage) => stage.leavingVeteran, ask: () => ({ form: { confirm: "yes" } }) },
  { route: "GET /identity/:token", given: linkedPlayer },
  { route: "POST /identity/:token", given: linkedPlayer },
  { route: "POST /name", ask: () => ({ body: PADDED_NAME }) },
  { route: "POST /games/:id/dismiss", given: (stage) => stage.longGame() },
  { route: "GET /settings" },
  { route: "POST /settings", ask: () => ({ body: PADDED_SETTINGS }) },
  { route: "POST /settings", about: "the most fields", ask: () => ({ body: MOST_FIELDS }), expect: [303, 400, 413] },
];
