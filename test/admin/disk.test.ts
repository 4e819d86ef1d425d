import { readFileSync, statSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { actOnPlayers, actOnScores } from "../../src/services/admin/moderation.ts";
import { Quota } from "../../src/services/quota.ts";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { cookieOf, fill, publicIdOf } from "../support/fill.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { TestServer } from "../support/server.ts";

function fileBytes(server) {
  server.sqlite.pragma("wal_checkpoint(TRUNCATE)");
  return statSync(server.databasePath).size;
}

async function pruneAfter(server, days) {
  server.advance(days * DAY_MS);
  await server.prune();
}

const LARGE = { key: "a".repeat(22), width: 100, height: 100, mines: 3000, mode: "classic", cell: 0, tool: "open" };

describe("the quota", () => {
  const server = useServer({ TRUST_PROXY: "127.0.0.1" });
  const from = (address) => new Client(server, { "x-forwarded-for": address });

  test("an address stops beginning things, then stops altogether, and may go on a day later", async () => {
    withLimits(LIMITS, { dailyBytesForNew: 50_000, dailyBytes: 80_000 });
    const client = from("203.0.113.1");
    const [playing, lost] = [await client.begin(), await client.begin()];
    await lost.lose();
    const before = fileBytes(server);
    const begin = (address) => from(address).post("/games", LARGE);
    for (let game = 0; game < 7; game++) await begin("203.0.113.1");
    const refused = [
      await begin("203.0.113.1"),
      await client.post("/together"),
      await client.post(`${lost.path}/challenge`),
      await from("203.0.113.1").post("/name", { name: "New" }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([429, 429, 429, 429]);
    expect(refused[0].text).toContain("in the last 24 hours");

    const flags = Array(200).fill("flag:80");
    expect((await playing.send(...flags)).status).toBe(200);
    while ((await playing.send(...flags)).status === 200);
    expect(playing.answer.status).toBe(429);
    expect(fileBytes(server) - before).toBeLessThan(80_000 + 3 * 4096);
    expect((await begin("203.0.113.2")).status).toBe(303);
    server.advance(DAY_MS - 60_000);
    expect((await begin("203.0.113.1")).status).toBe(429);
    server.advance(DAY_MS / 12);
    expect((await begin("203.0.113.1")).status).toBe(303);
  });
});

describe("with the rates off", () => {
  const server = useServer({ RATE_LIMIT: "off" });

  test("there is no quota", async () => {
    withLimits(LIMITS, { dailyBytesForNew: 1, dailyBytes: 1 });
    for (const _ of [1, 2]) expect((await new Client(server).post("/games", LARGE)).status).toBe(303);
  });

  test("a nearly full disk takes no new game, and one under way is finished and ranked", async () => {
    server.setTime("2026-03-04T10:00:00Z");
    const client = new Client(server);
    const playing = await client.begin();
    server.deps.quota = new Quota(server.deps.db, server.now, false, () => ({ bytes: 20e9, freeBytes: 200e6 }));
    expect(await client.post("/games", LARGE)).toMatchObject({
      status: 503,
      text: expect.stringContaining("nearly full"),
    });
    expect((await playing.finish(10_000)).text).toContain("rank 1.");
  });

  test("pruning gives the space back", async () => {
    const empty = fileBytes(server);
    for (let game = 0; game < 30; game++) await new Client(server).post("/games", LARGE);
    expect(fileBytes(server)).toBeGreaterThan(empty + 300_000);
    await pruneAfter(server, 400);
    expect([fileBytes(server), server.count("players")]).toEqual([empty, 0]);
  });

  test("a challenge goes after 30 days, unless someone took it up", async () => {
    const client = new Client(server);
    const links = [];
    for (const tab of [await client.begin(), await client.begin()]) {
      await tab.lose();
      await client.post(`${tab.path}/challenge`);
      links.push(/\/challenges\/\w+/.exec((await client.get(tab.path)).html)[0]);
    }
    await new Client(server).begin(links[1]);
    const statuses = () => Promise.all(links.map(async (link) => (await client.get(link)).status));
    await pruneAfter(server, 29);
    expect(await statuses()).toEqual([200, 200]);
    await pruneAfter(server, 2);
    expect(await statuses()).toEqual([404, 200]);
    await pruneAfter(server, 400);
    expect(server.count("games")).toBe(2);
  });

  test("a player goes only with no game and no win, and after a year if they have a name", async () => {
    const [blank, named, returning, winner] = [1, 2, 3, 4].map(() => new Client(server));
    await (await blank.open("/")).send("flag:0");
    for (const client of [named, returning]) await client.post("/name", { name: "A" });
    await (await winner.open("/?width=2&height=1&mines=1")).send("open:0");
    await (await winner.open(boardPath("*."))).send("open:1");
    const ids = () => server.sqlite.prepare("select id from players order by id").pluck().all();
    await pruneAfter(server, 31);
    expect(ids()).toEqual([2, 3, 4]);
    server.advance(300 * DAY_MS);
    await returning.post("/settings", { theme: "dark" });
    await pruneAfter(server, 70);
    expect([ids(), server.count("games")]).toEqual([[3, 4], 0]);
  });

  test("a player with many games is gone at once, and a restart finishes the deletion", async () => {
    fill(server.deps.db, { players: 2, games: 1000, now: server.now(), wholeGames: true });
    const last = server.sqlite
      .prepare("select public_id from games where player_id = 1 order by id desc")
      .pluck()
      .get();
    const client = Object.assign(new Client(server), { cookie: cookieOf(1) });
    server.deps.pruneSoon = () => {};
    await client.post("/me/delete", { confirm: "yes" });
    expect(server.count("games")).toBe(950);
    for (const path of [`/games/${last}`, `/players/${publicIdOf(1)}`])
      expect((await client.get(path)).status).toBe(404);
    const { text } = await client.get("/scores?level=expert&period=all");
    expect([text.includes("Player 2"), text.includes(publicIdOf(1))]).toEqual([true, false]);
    expect(server.sqlite.prepare("select distinct player_id from bests").pluck().all()).toEqual([2]);

    await server.restart();
    await expect.poll(() => server.count("players"), { timeout: 30_000 }).toBe(1);
    expect(["games", "boards", "scores", "leavers"].map((table) => server.count(table))).toEqual([500, 500, 500, 0]);
  });

  test("hiding and restoring leave the leaderboards as they were", async () => {
    server.setTime("2026-03-04T10:00:00Z");
    fill(server.deps.db, { players: 2, games: 1000, now: server.now() });
    const bests = () => server.sqlite.prepare("select * from bests order by 1, 2").all();
    const before = bests();
    const game = server.sqlite.prepare("select public_id from games where id = ?").pluck().get(before[0].score_id);
    await actOnScores(server.deps, "hide", [game]);
    expect(bests()[0].value).toBeGreaterThanOrEqual(before[0].value);
    expect(bests().map(({ score_id }) => score_id)).not.toContain(before[0].score_id);
    await actOnPlayers(server.deps, "hidePlayer", [publicIdOf(1)]);
    await actOnScores(server.deps, "restore", [game]);
    expect(bests()).toEqual(before.filter(({ player_id }) => player_id === 2));
    await actOnPlayers(server.deps, "restorePlayer", [publicIdOf(1)]);
    expect(bests()).toEqual(before);
  });
});

test("a database from an earlier release gives back the space that it had emptied, and can shrink from then on", async () => {
  const server = new TestServer();
  onTestFinished(() => server.dispose());
  writeFileSync(server.databasePath, gunzipSync(readFileSync("test/fixtures/format-4.db.gz")));
  new Sqlite(server.databasePath).exec("create table gone as select zeroblob(5000000); drop table gone").close();
  await server.start();
  expect(fileBytes(server)).toBeLessThan(500_000);
  expect(server.sqlite.pragma("auto_vacuum", { simple: true })).toBe(2);
});
