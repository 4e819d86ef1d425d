import admin from "./cases/admin.ts";
import challenges from "./cases/challenges.ts";
import connections from "./cases/connections.ts";
import daily from "./cases/daily.ts";
import drills from "./cases/drills.ts";
import learn from "./cases/learn.ts";
import play from "./cases/play.ts";
import players from "./cases/players.ts";
import replays from "./cases/replays.ts";
import rooms from "./cases/rooms.ts";
import scores from "./cases/scores.ts";
import sharing from "./cases/sharing.ts";
import site from "./cases/site.ts";

const FEATURES = {
  site,
  play,
  scores,
  daily,
  challenges,
  rooms,
  sharing,
  players,
  learn,
  drills,
  replays,
  admin,
  connections,
};

/**
 * What one bad neighbour may do. A case has:
 * - `route`, as the app declares it, and `about` if that is not enough to name the case.
 * - `given(stage)`, which sets up its state beforehand. The state's `cookie` is sent, and its fields fill the route's
 *   parameters.
 * - `ask(state, turn)`, for whatever else the request has: `query`, `form` or `body`, `htmx`, `headers`, `cookie`, `path`.
 * - `expect`, the outcome or outcomes of which it must see one. The default is 200 for a GET and 303 for a POST.
 * - `atOnce`, how many requests it keeps under way, or `load(visitor, state)` to do something other than repeat one.
 */
export const CASES = Object.entries(FEATURES).flatMap(([feature, cases]) =>
  cases.map((entry) => ({
    given: () => ({}),
    ask: () => ({}),
    atOnce: 8,
    ...entry,
    name: `${feature}: ${[entry.route, entry.about].filter(Boolean).join(", ")}`,
    expect: [entry.expect ?? (entry.route?.startsWith("POST") ? 303 : 200)].flat(),
  })),
);

/** The method and the request that a case sends in one turn. */
export function requestOf({ route, ask }, state, turn) {
  const [method, pattern] = route.split(" ");
  const asked = ask(state, turn);
  const path = asked.path ?? pattern.replace(/:(\w+)/g, (_, name) => state[name]);
  const query = asked.query ? `?${new URLSearchParams(asked.query)}` : "";
  return [method, { cookie: state.cookie, ...asked, path: path + query }];
}

export async function runCase(entry, state, visitor) {
  if (entry.load) await entry.load(visitor, state);
  else await visitor.repeat(entry.atOnce, (turn) => visitor.send(...requestOf(entry, state, turn)));
  await visitor.close();
  return visitor.answers;
}
