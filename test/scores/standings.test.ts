import { expect, test } from "vitest";
import { inTransaction } from "../../src/db/database.ts";
import { offerBest, rankAt, withdrawBests } from "../../src/db/scores/standings.ts";
import { seededRandom } from "../support/boards.ts";
import { Client, parseHtml } from "../support/client.ts";
import { cookieOf, fill } from "../support/fill.ts";
import { useServer } from "../support/fixtures.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();

test("ranks agree with a sorted list through thousands of entries, improvements and removals, with many ties", () => {
  const { db } = server.deps;
  const random = seededRandom(8);
  const model = new Map();
  const check = () => {
    const sorted = [...model.values()].sort((a, b) => a.value - b.value || a.scoreId - b.scoreId);
    expect(sorted.map((place) => rankAt(db, place))).toEqual(sorted.map((_, index) => index + 1));
  };
  const withdraw = (player) => {
    withdrawBests(db, player, 1000);
    model.delete(player);
  };
  inTransaction(db, () => {
    for (let scoreId = 1; scoreId <= 9000; scoreId++) {
      const [player, place] = [random(3000), { leaderboard: "t", value: random(60) - 30, scoreId }];
      offerBest(db, player, place);
      if (!(model.get(player)?.value <= place.value)) model.set(player, place);
      if (random(8) === 0) withdraw(random(3000));
      if (scoreId % 3000 !== 0) continue;
      check();
      // Empties whole runs, the first among them.
      for (const [each, { value }] of model) if (value < -15) withdraw(each);
      check();
    }
  });
  expect(server.count("runs")).toBeGreaterThan(3);
});

test("pages link to each other with no row lost or repeated, and the viewer's rank shows on every one", async () => {
  fill(server.deps.db, { players: 130, games: 400, now: server.now() });
  const client = Object.assign(new Client(server), { cookie: cookieOf(7) });
  const linkIn = (html, rel) => parseHtml(html).querySelector(`[rel=${rel}]`)?.getAttribute("href");
  const pages = [];
  for (let path = "/scores?level=expert&by=efficiency"; path; path = linkIn(pages.at(-1), "next"))
    pages.push((await client.get(path)).html);

  const ranks = pages.flatMap((html, index) =>
    rowsIn(html)
      .slice(0, index < 2 ? 50 : 30)
      .map(([rank]) => Number(rank)),
  );
  expect(ranks).toEqual(Array.from({ length: 130 }, (_, index) => index + 1));
  const own = pages.map((html) => rowsIn(html).filter((row) => row[1] === "Player 7 you"));
  expect([own[0].length, own[1], own[2]]).toEqual([1, own[0], own[0]]);
  expect(rowsIn((await client.get(linkIn(pages[2], "prev"))).html)).toEqual(rowsIn(pages[1]));
  expect(linkIn(pages[0], "prev")).toBe(undefined);
});

test("every query behind play, the tables and a player's page searches an index, and none sorts", async () => {
  const prepare = server.sqlite.prepare.bind(server.sqlite);
  const queries = new Set();
  server.sqlite.prepare = (sql) => {
    // That one is the test server's own, which waits for the solver.
    if (!sql.includes("'%unchecked%'")) queries.add(sql);
    return prepare(sql);
  };
  const client = new Client(server);
  await client.win(20_000);
  await client.win(20_000, "/daily");
  const playerPath = /href="(\/players\/\w+)"/.exec((await client.get("/scores")).html)[1];
  for (const path of ["/", "/me", "/scores?from=99999_1", "/daily"]) await client.get(path);
  await new Client(server).get(playerPath);

  expect(queries.size).toBeGreaterThan(25);
  for (const sql of queries) {
    const plan = prepare(`explain query plan ${sql}`).all(...(sql.match(/\?/g) ?? []).map(() => 1));
    expect(
      plan.map(({ detail }) => detail).filter((step) => /SCAN|TEMP B-TREE/.test(step)),
      sql,
    ).toEqual([]);
    if (/and held\b/.test(sql)) expect(plan[0].detail).toContain("scores_held");
    if (/not hidden/.test(sql)) expect(plan[0].detail).toContain("scores_by_player_and_time");
  }
});
