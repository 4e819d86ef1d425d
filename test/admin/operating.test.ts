import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { LIMITS, RATES } from "../../src/rules/limits.ts";
import { pruneBatch } from "../../src/services/admin/pruning.ts";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { Connection, token } from "../support/load.ts";
import { rowsIn } from "../support/tables.ts";

describe("storage", () => {
  const server = useServer();

  test("moves and other posts wait for a lock, and pages are served meanwhile", async () => {
    const client = new Client(server);
    const tab = await client.open(boardPath("*.*."));
    await tab.send("open:1");
    const other = new Sqlite(server.databasePath).exec("begin immediate");
    const posts = [tab.send("flag:0"), client.post("/name", { name: "Patient" }), client.post("/me/link")];
    let answered = 0;
    for (const post of posts) post.then(() => answered++);
    for (let page = 0; page < 20; page++) expect((await client.get(tab.path)).status).toBe(200);
    expect(answered).toBe(0);
    other.close();
    expect((await Promise.all(posts)).map(({ status }) => status)).toEqual([200, 303, 200]);
    expect([tab.cells[0], (await client.get("/me")).text]).toEqual(["flag", expect.stringContaining("Patient")]);
  });

  test("a database that stays locked gives a 503 that says so, loses nothing, and heals", async () => {
    withLimits(LIMITS, { lockWaitMs: 100 });
    const tab = await new Client(server).open(boardPath("*.*."));
    await tab.send("open:1");
    const other = new Sqlite(server.databasePath).exec("begin immediate");
    const refused = await tab.post("flag:0");
    expect([refused.status, refused.headers.get("retry-after"), refused.text]).toEqual([
      503,
      "1",
      expect.stringContaining("locked"),
    ]);
    expect((await tab.client.post("/name", { name: "A" })).status).toBe(503);
    expect((await tab.client.get(tab.path)).status).toBe(200);
    expect((await tab.client.get("/healthz")).status).toBe(503);
    other.close();
    await tab.send("flag:0");
    expect([tab.cells[0], tab.fields.version]).toEqual(["flag", "2"]);
  });

  test("a full disk gives a 503 that says so, loses nothing, and heals", async () => {
    const client = new Client(server);
    const playing = await client.begin();
    const large = await client.open("/?width=100&height=100&mines=3000");
    const room = server.sqlite.pragma("max_page_count", { simple: true });
    server.sqlite.pragma("max_page_count = 1");
    const games = server.count("games");
    expect(await large.post("open:0")).toMatchObject({ status: 503, text: expect.stringContaining("disk is full") });
    expect([server.count("games"), (await client.open(playing.path)).cells]).toEqual([games, playing.cells]);
    expect(await client.get("/healthz")).toMatchObject({ status: 503, html: expect.stringContaining("disk is full") });
    server.sqlite.pragma(`max_page_count = ${room}`);
    await expect.poll(async () => (await client.get("/healthz")).status, { timeout: 10_000 }).toBe(200);
    await large.send("open:0");
    expect([large.status, server.sqlite.pragma("integrity_check", { simple: true })]).toEqual(["playing", "ok"]);
  });

  test("pruning takes abandoned games, then old unranked ones and past tables, and changes no total or ranked game", async () => {
    server.setTime("2026-03-04T10:00:00Z");
    const client = new Client(server);
    const [won, lost, abandoned, resumed] = [
      await client.win(10_000),
      await client.begin(),
      await client.begin(),
      await client.begin(),
    ];
    await lost.lose();
    for (let game = 0; game < 60; game++) await (await client.open("/")).send("flag:0");
    const totals = async () => rowsIn((await client.get("/me")).html).slice(0, 3);
    const before = await totals();
    const pruneAfter = async (days) => {
      server.advance(days * DAY_MS);
      await server.prune();
      return [won, lost, abandoned, resumed].map(({ id }) => server.stored(id) !== undefined);
    };

    expect(await pruneAfter(29)).toEqual([true, true, true, true]);
    expect(
      server.sqlite
        .prepare(
          "select distinct substr(table_name, 1, 3) from (select table_name from bests union select table_name from runs)",
        )
        .pluck()
        .all(),
    ).toEqual(["all"]);
    await resumed.send("chord:0");
    server.advance(2 * DAY_MS);
    expect(await server.write(pruneBatch)).toBe(50);
    expect(await pruneAfter(0)).toEqual([true, true, false, true]);
    expect(await pruneAfter(335)).toEqual([true, false, false, false]);
    expect([await totals(), server.count("games"), server.count("boards")]).toEqual([before, 1, 1]);
  });

  test("a game past its most moves takes no more", async () => {
    withLimits(LIMITS, { movesPerGame: 2 });
    const tab = await new Client(server).open("/");
    await tab.send("flag:0", "flag:1");
    expect(await tab.send("flag:2")).toMatchObject({ status: 413, text: expect.stringContaining("at most 2 moves") });
  });

  test("the log says once that X-Forwarded-For comes from a peer that is not trusted", async () => {
    const warnings = () => server.logs.filter(({ msg }) => msg.includes("TRUST_PROXY"));
    await new Client(server).get("/");
    expect(warnings()).toEqual([]);
    for (const _ of [1, 2]) await new Client(server).get("/", { "x-forwarded-for": "192.0.2.1" });
    expect(warnings()).toHaveLength(1);
    expect(JSON.stringify(server.logs)).not.toContain("192.0.2.1");
  });

  test("metrics are off unless asked for, and forwarded headers are not believed", async () => {
    const { status, headers } = await new Client(server).get("/metrics", { "x-forwarded-proto": "https" });
    expect([server.metricsUrl, status, headers.get("set-cookie").includes("Secure")]).toEqual([undefined, 404, false]);
  });
});

describe("behind a proxy", () => {
  const server = useServer({ TRUST_PROXY: "127.0.0.1", METRICS_PORT: "0" });
  const from = (address) => new Client(server, { "x-forwarded-for": address });

  test("HTTPS gives a Secure cookie, and is the origin that posts must come from", async () => {
    const origin = server.url.replace("http:", "https:");
    const client = new Client(server, { "x-forwarded-proto": "https" });
    const answers = [await client.post("/name", { name: "A" }, { origin }), await client.post("/name", { name: "A" })];
    expect(answers.map(({ status }) => status)).toEqual([303, 403]);
    expect(answers[0].headers.get("set-cookie")).toContain("; Secure");
  });

  test("a class of 40 on one address makes 10 seconds' worth of record-pace moves unrefused", async () => {
    const statuses = [];
    const pupils = Array.from({ length: 40 }, async () => {
      const connection = new Connection(server.url, { address: "203.0.113.7" });
      for (let move = 0, key = token(); move < 90; move++) {
        const form = `key=${key}&level=beginner&version=${move}&tab=a&from=${move}&moves=flag:${move % 81}:0`;
        statuses.push((await connection.post("/games", form)).status);
      }
      connection.close();
    });
    await Promise.all(pupils);
    expect(statuses).toEqual(Array(3600).fill(200));
  });

  test("past a rate, a player or an address gets a 429 with the limit, and nobody else does", async () => {
    withLimits(RATES, { changes: { seconds: 60, player: 2, address: 4 } });
    await server.restart();
    const rename = (client) => client.post("/name", { name: "A" });
    const hasty = from("2001:db8::1");
    const playing = await hasty.open("/");
    await playing.send("flag:0");
    await rename(hasty);
    await rename(hasty);
    const refused = await (await hasty.open("/")).send("flag:0");
    expect([refused.status, refused.text]).toEqual([429, expect.stringContaining("the limit is 2 in 60 seconds")]);
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(1);
    expect((await playing.send("flag:1")).status).toBe(200);

    expect((await rename(from("2001:db8::2"))).status).toBe(303);
    expect((await rename(from("198.51.100.1, 2001:db8::3"))).text).toContain("from your network");
    expect((await rename(from("2001:db8:0:1::1"))).status).toBe(303);
  });

  test("logs and metrics name routes, with a request id, and hold no cookie or token", async () => {
    const client = new Client(server);
    const tab = await client.begin();
    const link = /\/identity\/(\w+)/.exec((await client.post("/me/link")).html);
    const { headers } = await client.get(link[0]);
    await client.get(`${link[0]}/mistyped`);
    await client.get(tab.path);
    const requestId = headers.get("x-request-id");
    expect(server.logs).toContainEqual(
      expect.objectContaining({ requestId, method: "GET", route: "/identity/:token", status: 200 }),
    );

    const metrics = await (await fetch(`${server.metricsUrl}/metrics`)).text();
    expect(metrics).toContain('hypermines_request_seconds_count{method="GET",route="/games/:id",status="200"} 1');
    expect(metrics).toContain("hypermines_streams 0");
    for (const secret of [client.cookie.split("=")[1], link[1], tab.id])
      expect(JSON.stringify(server.logs) + metrics).not.toContain(secret);
  });
});
