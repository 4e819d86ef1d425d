import { afterAll, beforeAll, expect, test } from "vitest";
import { CASES, requestOf, runCase } from "../bench/neighbour/cases.ts";
import { Stage, stageDatabase } from "../bench/neighbour/stage.ts";
import { Visitor } from "../bench/neighbour/visitor.ts";
import { TestServer } from "../support/server.ts";

const server = new TestServer();
const stage = new Stage(server, { longGameMoves: 0 });
beforeAll(async () => {
  stageDatabase(server.databasePath, 20);
  await server.start();
});
afterAll(() => server.dispose());

/** The static files count as one route. Middleware is declared for every method, or for every path. */
function routeOf({ method, path }) {
  if (method === "ALL" || path === "/*") return [];
  return `${method} ${path.startsWith("/static/") ? "/static/*" : path}`;
}

test("every route has a case in test/bench/neighbour/cases, and every case's route exists", () => {
  const sorted = (routes) => [...new Set(routes)].sort();
  expect(sorted(CASES.flatMap(({ route }) => route ?? []))).toEqual(sorted(server.app.routes.flatMap(routeOf)));
});

test.for(CASES.filter(({ load }) => !load))("$name reaches its route, and is answered as it expects", async (entry) => {
  const state = await entry.given(stage);
  const [method, { path }] = requestOf(entry, state, 0);
  const [matches] = server.app.router.match(method, path.split("?")[0]);
  expect(matches.flatMap(([[, route]]) => routeOf(route))[0]).toBe(entry.route);

  const answers = await runCase({ ...entry, atOnce: 1 }, state, new Visitor(server.url, "192.0.2.1"));
  expect(entry.expect.map(String)).toContain(Object.keys(answers)[0]);
});
