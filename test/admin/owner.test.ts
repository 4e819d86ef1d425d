import { setTimeout } from "node:timers/promises";
import { Hono } from "hono";
import { beforeEach, describe, expect, test } from "vitest";
import { rankAt } from "../../src/db/scores/standings.ts";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { createOwnerLink } from "../../src/services/admin/sign-in.ts";
import { holdUnchecked } from "../../src/services/scores/holds.ts";
import { derivedToken } from "../../src/services/tokens.ts";
import { adminPageRoutes } from "../../src/web/routes/admin-pages.tsx";
import { Client } from "../support/client.ts";
import { fill, publicIdOf } from "../support/fill.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { ownerOf } from "../support/owner.ts";
import { hypermines } from "../support/process.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();
let owner: Client;
beforeEach(async () => {
  server.setTime("2026-03-04T10:00:00Z");
  owner = await ownerOf(server);
});

const run = (...args) => hypermines(args, { env: { DATABASE_PATH: server.databasePath } });
const times = async () => rowsIn((await new Client(server).get("/scores")).html).map((row) => row[2]);
const all = (query) => server.sqlite.prepare(query).all();
const playerOf = (tab) =>
  all(`select p.* from players p join games g on g.player_id = p.id where g.public_id = '${tab.id}'`)[0];
const act = async (fields) => owner.get((await owner.post("/admin/acts", fields)).location);
const undo = (id) => owner.post(`/admin/acts/${id}/undo`);

/** Leaves every score as screening would have. */
function holdAll() {
  server.sqlite.exec("update scores set held = 1, signals = 'pace even'; delete from bests; delete from runs");
}

describe("signing in", () => {
  test("nobody else reaches any of the owner's routes", async () => {
    const player = new Client(server);
    const { id } = await player.win(9000);
    const [signedOut, unusedLink] = [await ownerOf(server), await createOwnerLink(server.deps)];
    await signedOut.post("/admin/sign-out");
    const others = [unusedLink, player.cookie.split("=")[1], ""].map(
      (token) => new Client(server, { cookie: `owner=${token}` }),
    );
    const routes = new Hono()
      .route("/admin", adminPageRoutes(server.deps))
      .routes.filter(({ method }) => method !== "ALL");
    expect(routes.length).toBeGreaterThan(10);
    for (const { method, path } of routes) {
      for (const client of [new Client(server), player, signedOut, ...others]) {
        const url = path.replace(/:\w+/, id);
        const { status } = await (method === "GET" ? client.get(url) : client.post(url, { kind: "hide", game: id }));
        expect(status, `${method} ${path}`).toBe(path.includes("/link/") ? 404 : 403);
      }
    }
    expect(
      (await owner.post("/admin/acts", { kind: "hide", game: id }, { origin: "https://example.org" })).status,
    ).toBe(403);
    expect(await times()).toEqual(["9.000 s"]);
  });

  test("the command's link works once, by a post, and every sign-in can be revoked", async () => {
    const { pathname } = new URL(run("admin-link").stdout);
    const client = new Client(server);
    const statuses = [await client.get(pathname), await client.post(pathname), await client.post(pathname)];
    expect(statuses.map(({ status }) => status)).toEqual([200, 303, 404]);
    expect(statuses[1].headers.get("set-cookie")).toMatch(/owner=\w+;.*Path=\/admin; HttpOnly/);
    run("admin-link", "--revoke");
    expect((await owner.get("/admin")).status).toBe(403);
  });

  test("links and sign-ins expire", async () => {
    const link = `/admin/link/${await createOwnerLink(server.deps)}`;
    server.advance(LIMITS.ownerLinkMinutes * 60_000);
    expect([(await owner.post(link)).status, (await owner.get("/admin")).status]).toEqual([404, 200]);
    server.advance(LIMITS.ownerSignInDays * DAY_MS);
    expect((await owner.get("/admin")).status).toBe(403);
  });
});

describe("acts", () => {
  test("a held score waits with its signals, and approving it twice is logged once and can be undone", async () => {
    const { id } = await new Client(server).win(9000);
    holdAll();
    expect((await owner.get("/admin")).text).toMatch(/Held scores.*Watch 9.000 s.*Faster than the best people/);
    expect((await act({ kind: "approve", game: id })).text).toMatch(/Done: Approve.*Nothing is waiting/);
    expect((await act({ kind: "approve", game: id })).text).toContain("Nothing changed");
    expect([await times(), server.count("acts")]).toEqual([["9.000 s"], 1]);
    await undo(1);
    expect([await times(), (await owner.get("/admin")).text]).toEqual([[], expect.stringContaining("Held scores")]);
    await act({ kind: "approve", game: id });
    await undo(1);
    expect(await times()).toEqual(["9.000 s"]);
  });

  test.for(["approve", "hide"])("a late check by the solver overrules neither %s nor its undoing", async (kind) => {
    const { id } = await new Client(server).win(9000);
    // The real checks look once more before they rest, and would take up the row that this test marks.
    await setTimeout(200);
    holdAll();
    server.sqlite.exec("update scores set signals = 'unchecked'");
    await act({ kind, game: id });
    await holdUnchecked(server.deps, 1, "luck");
    expect(all("select held, signals from scores")).toEqual([{ held: Number(kind === "hide"), signals: "" }]);
    await undo(1);
    expect(all("select held, hidden, signals from scores")).toEqual([{ held: 1, hidden: 0, signals: "unchecked" }]);
  });

  test("trusting a player shows their held scores", async () => {
    const tab = await new Client(server).win(9000);
    holdAll();
    await act({ kind: "trust", game: tab.id, player: playerOf(tab).public_id });
    expect([await times(), playerOf(tab).trusted]).toEqual([["9.000 s"], 1]);
    await undo(1);
    expect([await times(), playerOf(tab).trusted]).toEqual([[], 0]);
  });

  test("the owner watches a sealed daily, and no game without a score", async () => {
    const client = new Client(server);
    const [daily, unfinished] = [await client.win(60_000, "/daily"), await client.begin()];
    expect((await owner.get(`${daily.path}/replay`)).status).toBe(403);
    const page = await owner.get(`/admin/replays/${daily.id}`);
    expect((await owner.get(page.attribute("#last", "href"))).html).toContain('data-status="won"');
    expect((await owner.get(`/admin/replays/${unfinished.id}`)).status).toBe(400);
  });

  test("undoing a reset gives the name back, unless its player has chosen another", async () => {
    const client = new Client(server);
    const tab = await client.win(9000);
    await client.post("/name", { name: "First" });
    const reset = { kind: "resetName", player: playerOf(tab).public_id };
    await act(reset);
    expect(playerOf(tab).name).toMatch(/^Sweeper/);
    await undo(1);
    expect(playerOf(tab).name).toBe("First");
    await act(reset);
    await client.post("/name", { name: "Second" });
    await undo(2);
    expect(playerOf(tab).name).toBe("Second");
  });

  test("a deletion must be confirmed, leaves no name in the log, and cannot be undone", async () => {
    const client = new Client(server);
    const player = playerOf(await client.win(9000)).public_id;
    await client.post("/name", { name: "Gone" });
    await act({ kind: "resetName", player });
    expect((await owner.post("/admin/acts", { kind: "delete", player })).status).toBe(400);
    await act({ kind: "delete", player, confirm: "yes" });
    expect(["players", "games", "bests", "act_changes"].map((table) => server.count(table))).toEqual([0, 0, 0, 0]);
    expect((await owner.get("/admin/log")).text).toContain(`Delete player · ${player}`);
    expect([(await undo(2)).status, (await undo(1)).status, (await undo(3)).status]).toEqual([409, 303, 404]);
  });

  test("a span is hidden to the end of its last minute, and needs both ends", async () => {
    const client = new Client(server);
    for (const ms of [50_000, 30_000, 35_000, 40_000]) await client.win(ms);
    await act({ kind: "hide", from: "2026-03-04T10:01", to: "2026-03-04T10:01" });
    expect([await times(), all("select hidden from scores").map(({ hidden }) => hidden)]).toEqual([
      ["40.000 s"],
      [0, 1, 1, 0],
    ]);
    for (const span of [
      {},
      { from: "2026-03-04T10:01" },
      { from: "2026-03-04T10:01", to: "2026-03-04T10:00" },
      { from: "2026-02-31T10:01", to: "soon" },
    ])
      expect((await owner.post("/admin/acts", { kind: "hide", ...span })).status).toBe(400);
  });

  test("a block hides a source's wins, later ones too, until it is undone", async () => {
    await new Client(server).win(9000);
    await act({ kind: "block", source: all("select source from scores")[0].source });
    await new Client(server).win(8000);
    expect([await times(), (await owner.get("/admin/log")).text]).toEqual([
      [],
      expect.stringContaining("Blocked sources"),
    ]);
    await undo(1);
    await new Client(server).win(7000);
    expect(await times()).toEqual(["7.000 s", "9.000 s"]);
  });

  test("old acts, reports, blocks and sign-ins are pruned", async () => {
    const tab = await new Client(server).win(9000);
    await owner.post(`${tab.path}/report`, { about: "name" });
    await act({ kind: "block", source: "0123456789ab" });
    const counts = () =>
      ["acts", "act_changes", "blocks", "owner_tokens", "reports"].map((table) => server.count(table));
    for (const [days, left] of [
      [1, [1, 1, 1, 1, 1]],
      [31, [0, 0, 0, 0, 1]],
      [60, [0, 0, 0, 0, 0]],
    ]) {
      server.advance(days * DAY_MS);
      await server.prune();
      expect(counts()).toEqual(left);
    }
  });
});

test("any score or player can be found, however far back", async () => {
  fill(server.deps.db, { players: 30, games: 4500, now: server.now() });
  server.sqlite.exec("update scores set source = '0123456789ab' where id % 150 = 1");
  const entries = async (path) => (await owner.get(path)).root.querySelectorAll("article").map(({ text }) => text);
  const first = await owner.get("/admin/scores?source=0123456789ab");
  expect([first.root.querySelectorAll("article").length, first.text]).toEqual([
    25,
    expect.stringContaining("all 30 wins"),
  ]);
  expect(await entries(first.attribute("[href*=before]", "href"))).toHaveLength(5);
  const [{ ms }] = all("select min(ms) as ms from scores");
  expect((await entries("/admin/scores?table=expert/classic"))[0]).toContain((ms / 1000).toFixed(3));
  expect(await entries("/admin/players?name=ayer%2017")).toEqual([expect.stringContaining("Player 17")]);
  for (const [link, count] of [
    [`/players/${publicIdOf(3)}`, 26],
    [`/games/${derivedToken("game 1")}/replay`, 1],
  ])
    expect(await entries((await owner.get(`/admin/players?name=${server.url}${link}`)).location)).toHaveLength(count);
});

test("the owner's words and contact take effect, and a refused list is shown again", async () => {
  await owner.post("/admin/site", { words: " badger \r\n\r\nstoat" });
  await owner.post("/admin/site", { contact: "owner@example.org" });
  expect((await new Client(server).post("/name", { name: "Badger" })).status).toBe(400);
  expect((await new Client(server).get("/privacy")).text).toContain("owner@example.org");
  const refused = await owner.post("/admin/site", { words: "x".repeat(25) });
  expect([refused.status, refused.root.querySelector("textarea").text]).toEqual([400, "x".repeat(25)]);
  expect((await owner.get("/admin/settings")).root.querySelector("textarea").text).toBe("badger\nstoat");
});

describe("reports", () => {
  test("they hide nothing, count once for a source, and leave the queue when the owner has decided", async () => {
    const tab = await new Client(server).win(9000);
    const player = playerOf(tab).public_id;
    for (const page of [tab.path, `${tab.path}/replay`, `/players/${player}`]) {
      const client = new Client(server);
      const form = await client.get((await client.get(page)).attribute("[href$=/report]", "href"));
      const about = form.attribute("[name=about]", "value");
      const sent = await client.post(form.attribute("[action$=/report]", "action"), { about });
      expect((await client.get(sent.location)).text).toContain("Thank you");
    }
    expect([await times(), server.count("reports")]).toEqual([["9.000 s"], 2]);
    expect((await owner.get("/admin")).text).toMatch(/Reported names.*1 report .*Reported scores.*1 report /);
    await act({ kind: "keepName", player });
    expect((await act({ kind: "approve", game: tab.id })).text).toContain("Nothing is waiting");
    await undo(1);
    expect((await owner.get("/admin")).text).toContain("Reported names");
  });

  test.for([
    ["reportsPerDay", "in 24 hours"],
    ["reports", "are waiting"],
  ])("%s is limited", async ([limit, words]) => {
    withLimits(LIMITS, { [limit]: 1 });
    const { path } = await new Client(server).win(9000);
    await new Client(server).post(`${path}/report`, { about: "score" });
    const { status, text } = await new Client(server).post(`${path}/report`, { about: "name" });
    expect([status, text]).toEqual([429, expect.stringContaining(words)]);
  });
});

describe("commands", () => {
  test("they take many ids or a batch, do nothing if one id is wrong, and share the pages' log", async () => {
    const tabs = [await new Client(server).win(9000), await new Client(server).win(8000)];
    const ids = tabs.map(({ id }) => id);
    holdAll();
    expect(run("scores", "list", "--held").stdout).toMatch(/\theld\t.*\tpace even\n/);
    expect([run("scores", "approve", ...ids, "nothing").status, await times()]).toEqual([1, []]);
    run("scores", "approve", ...ids);
    expect(await times()).toHaveLength(2);
    expect(run("scores", "hide", "--from", "2026-03-04T10:00", "--to", "2026-03-04T10:00").stdout).toBe(
      "Act 2 made 2 changes.\n",
    );
    expect([await times(), (await owner.get("/admin/log")).text]).toEqual([[], expect.stringContaining("and 1 more")]);
    run("undo", "2");
    expect([await times(), run("log").stdout]).toEqual([
      ["8.000 s", "9.000 s"],
      expect.stringMatching(/\thide\t.*\tundone\n/),
    ]);
    const players = tabs.map((tab) => playerOf(tab).public_id);
    expect([run("players", "delete", ...players).status, server.count("players")]).toEqual([1, 2]);
    expect([run("players", "delete", "--yes", ...players).status, server.count("players")]).toEqual([0, 0]);
  });

  test("rebuilding mends the tables' rows and their ranks", async () => {
    server.setTime(new Date().toISOString());
    fill(server.deps.db, { players: 600, games: 700, now: server.now() });
    const bests = () => all("select * from bests where table_name like 'all %' order by 1, 2");
    const before = bests();
    server.sqlite.exec(`
      delete from bests where player_id % 7 = 0;
      update bests set value = 1 where player_id = 2;
      insert into bests values (9999, 'all expert/classic time', 5, 99999), (9999, 'all nothing', 5, 99999);
      update runs set length = 3;`);
    expect(run("scores", "rebuild").status).toBe(0);
    expect(bests()).toEqual(before);
    const leaderboard = "all expert/classic time";
    const places = all(
      `select value, score_id as scoreId from bests where table_name = '${leaderboard}' order by 1, 2`,
    );
    expect(places.map((place) => rankAt(server.deps.db, { leaderboard, ...place }))).toEqual(
      places.map((_, index) => index + 1),
    );
    expect(all("select sum(length) as rows from runs")[0].rows).toBe(server.count("bests"));
  });
});

test("the site has one form, which saves all of its fields or none, and loses none", async () => {
  const typed = {
    name: "Club",
    contact: "owner@example.org",
    words: "badger",
    accent: "#101030",
    timeZone: "Europe/Kyiv",
  };
  const save = (changes) => owner.press("/admin/settings", ".primary", { ...typed, ...changes });
  const valuesIn = ({ root }) =>
    Object.fromEntries(
      Object.keys(typed)
        .map((name) => [name, root.querySelector(`main [name=${name}]`)])
        .map(([name, field]) => [name, field.attributes.value ?? field.text]),
    );
  const blank = valuesIn(await owner.get("/admin/settings"));
  const tooLong = { contact: "x".repeat(201) };
  expect([valuesIn(await save(tooLong)), valuesIn(await owner.get("/admin/settings"))]).toEqual([
    { ...typed, ...tooLong },
    blank,
  ]);
  await save();
  const page = await owner.get("/admin/settings");
  expect([valuesIn(page), page.attribute("[name=accent]", "type")]).toEqual([typed, "color"]);
  expect(page.html.match(/Kyiv|Kolkata|Kiev|Calcutta/g)).toEqual(["Kyiv", "Kolkata", "Kyiv"]);
  await save({ usualAccent: "on" });
  expect((await owner.get("/")).html).not.toContain("accent.css");
});

test("players of one name are told apart, and undoing a block says what stays hidden", async () => {
  for (const _ of [1, 2]) await new Client(server).post("/name", { name: "Ada" });
  const headings = (await owner.get("/admin/players?name=ada")).root
    .querySelectorAll(".entry h3")
    .map(({ text }) => text);
  expect(headings).toEqual(["Ada #2", "Ada #1"]);
  const { location } = await owner.post("/admin/acts", { kind: "block", source: "0123456789ab" });
  expect((await owner.get(location)).text).not.toContain("stay hidden");
  expect((await owner.get((await owner.press(location, ".callout button")).location)).text).toContain("stay hidden");
});
