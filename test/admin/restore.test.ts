import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { actOnPlayers, actOnScores } from "../../src/services/admin/moderation.ts";
import { signOutEverywhere } from "../../src/services/admin/sign-in.ts";
import { Client } from "../support/client.ts";
import { cookieOf, fill } from "../support/fill.ts";
import { useServer } from "../support/fixtures.ts";
import { interrupt } from "../support/interrupt.ts";
import { ownerOf } from "../support/owner.ts";
import { hypermines } from "../support/process.ts";
import { memberId, roomOf } from "../support/rooms.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer({ RATE_LIMIT: "off" });
const file = (name) => join(server.folder, name);
const column = (query) => server.sqlite.prepare(query).pluck().all();
const names = () => column("select name from players order by id");
const idOf = (name) => column(`select public_id from players where name = '${name}'`)[0];
const linkOf = async (client) => /\/identity\/\w+/.exec((await client.post("/me/link")).html)[0];
const statusOf = async (path) => (await new Client(server).get(path)).status;
const isSignedInAs = async (client, name) => (await client.get("/me")).text.includes(name);
const leave = (client) => client.post("/me/delete", { confirm: "yes" });

function run(...args) {
  const { status, stdout, stderr } = hypermines(args, { env: { DATABASE_PATH: server.databasePath } });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout;
}

const backUp = () => run("backup", file("backup.db"));

/** `meanwhile` is done to the stopped server's file. Returns what the command printed. */
async function restore({ from = file("backup.db"), meanwhile = () => {} } = {}) {
  await server.stop();
  await meanwhile();
  const printed = run("restore", from);
  await server.start();
  return printed;
}

async function playerNamed(name) {
  const client = new Client(server);
  await client.post("/name", { name });
  return client;
}

test("players who deleted themselves, or whom the owner deleted, stay deleted however often it is restored", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const [stays, leaves] = [await playerNamed("Stays"), await playerNamed("Leaves"), await playerNamed("Banned")];
  const [won] = [await leaves.win(9000), await stays.win(12_000)];
  backUp();
  await leave(leaves);
  await actOnPlayers(server.deps, "delete", [idOf("Banned")]);
  for (const _ of [1, 2]) {
    expect(await restore()).toContain("stay deleted: 2.");
    expect([names(), await statusOf(won.path), server.count("boards")]).toEqual([
      ["Stays"],
      404,
      server.count("games"),
    ]);
    expect(readFileSync(server.databasePath).includes("Leaves")).toBe(false);
    const rows = rowsIn((await stays.get("/scores?level=beginner&period=all")).html);
    expect(rows.map((row) => [row[0], row[2]])).toEqual([["1", "12.000 s"]]);
  }
});

test("a deletion that pruning had not finished is carried too", async () => {
  fill(server.deps.db, { players: 2, games: 200, now: server.now() });
  backUp();
  server.deps.pruneSoon = () => {};
  await leave(Object.assign(new Client(server), { cookie: cookieOf(1) }));
  expect(server.count("leavers")).toBe(1);
  await restore();
  expect([names(), server.count("games")]).toEqual([["Player 2"], 100]);
});

test("a shared board outlasts the deleted player who began it", async () => {
  const { path, clients } = await roomOf(server, 2, { play: "together" });
  await clients[0].post(path, { round: "start" });
  const tab = await clients[1].open(path);
  await tab.send("open:0");
  backUp();
  await leave(clients[0]);
  await restore();
  expect([names(), (await clients[1].open(path)).cells]).toEqual([["P1"], tab.cells]);
});

test("links and devices are as they were just before the restore, and no owner is signed in", async () => {
  const [revokes, replaces, keeps] = [await playerNamed("Ada"), await playerNamed("Bo"), await playerNamed("Cyd")];
  const links = [await linkOf(revokes), await linkOf(replaces), await linkOf(keeps)];
  const [thief, phone] = [new Client(server), new Client(server)];
  await thief.post(links[0]);
  const owner = await ownerOf(server);
  const signedIn = (await owner.get("/admin")).status;
  backUp();
  await revokes.post("/me/link/revoke");
  links.push(await linkOf(replaces));
  await phone.post(links[2]);
  await signOutEverywhere(server.deps);
  const signedOut = (await owner.get("/admin")).status;

  expect(await restore()).not.toMatch(/could not|revoked/);
  expect(await Promise.all(links.map(statusOf))).toEqual([404, 404, 200, 200]);
  expect([await isSignedInAs(thief, "Ada"), await isSignedInAs(revokes, "Ada")]).toEqual([false, true]);
  expect(await isSignedInAs(phone, "Cyd")).toBe(true);
  expect([signedIn, signedOut === 200, (await owner.get("/admin")).status]).toEqual([200, false, signedOut]);
});

test("a reload of the page that made a revoked link does not make it again", async () => {
  const client = await playerNamed("Ada");
  const form = { key: "k".repeat(22), version: 0 };
  backUp();
  const link = /\/identity\/\w+/.exec((await client.post("/me/link", form)).html)[0];
  await client.post("/me/link/revoke");
  await restore();
  await client.post("/me/link", form);
  expect(await statusOf(link)).toBe(404);
});

test("what the owner hid or reset stays so, and the next best score moves up", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const [cheat, hidden, rude] = [await playerNamed("Cheat"), await playerNamed("Hidden"), await playerNamed("Rude")];
  const [best] = [await cheat.win(8000), await cheat.win(20_000), await hidden.win(9000)];
  backUp();
  await actOnScores(server.deps, "hide", [best.id]);
  await actOnPlayers(server.deps, "hidePlayer", [idOf("Hidden")]);
  await actOnPlayers(server.deps, "resetName", [idOf("Rude")]);
  const before = column("select name || name_key || hidden from players");
  await restore();
  const rows = rowsIn((await new Client(server).get("/scores?level=beginner&period=all")).html);
  expect(rows.map((row) => row.slice(0, 3))).toEqual([["1", "Cheat", "20.000 s"]]);
  await rude.post("/name", { name: "Rude" });
  expect(column("select name || name_key || hidden from players")).toEqual(before);
});

test("a closed door stays closed, a removed member stays out, and a player who stopped being followed is not", async () => {
  const [closed, open] = [await roomOf(server, 1), await roomOf(server, 2)];
  const invitations = column("select '/join/' || invitation from rooms order by id");
  const [host, removed] = open.clients;
  const followable = () => column("select id from players where settings ->> 'followable'");
  await host.post("/settings", { followable: "on" });
  expect(followable()).toHaveLength(1);
  backUp();
  await closed.clients[0].post(closed.path, { door: "close" });
  await host.post(open.path, { remove: memberId(await host.get(open.path), "P1") });
  await host.post("/settings", { followable: "off" });
  await restore();
  expect(await Promise.all(invitations.map(statusOf))).toEqual([404, 200]);
  expect([(await removed.post(open.path, { name: "P1" })).status, followable()]).toEqual([403, []]);
});

const UNKNOWING = {
  missing: [() => rmSync(server.databasePath), "There was no database to replace, so these could not"],
  ruined: [() => writeFileSync(server.databasePath, "ruined".repeat(1000)), "could not be read.*deleted players"],
  empty: [() => writeFileSync(server.databasePath, ""), "could not be read.*deleted players"],
  "another site's, in which the same row was deleted": [
    async () => {
      rmSync(server.databasePath);
      await server.start();
      await leave(await playerNamed("Other"));
      await server.stop();
    },
    "nothing shows",
  ],
};

test.each(Object.keys(UNKNOWING))("if the replaced file is %s, nobody is deleted and links end", async (state) => {
  const [meanwhile, said] = UNKNOWING[state];
  const client = await playerNamed("Ada");
  const link = await linkOf(client);
  await ownerOf(server);
  backUp();
  const printed = await restore({ meanwhile });
  expect(printed).toMatch(new RegExp(`${said}.*Secret links revoked for that reason: 1`, "s"));
  expect([await isSignedInAs(client, "Ada"), await statusOf(link), server.count("owner_tokens")]).toEqual([
    true,
    404,
    0,
  ]);
});

test("damage to one table loses only what needs that table", async () => {
  const [leaves, stays] = [await playerNamed("Leaves"), await playerNamed("Stays")];
  await stays.win(10_000);
  const link = await linkOf(stays);
  backUp();
  await leave(leaves);
  const [page] = column("select rootpage from sqlite_schema where name = 'games'");
  const meanwhile = () =>
    writeFileSync(server.databasePath, readFileSync(server.databasePath).fill(7, (page - 1) * 4096, page * 4096));
  expect(await restore({ meanwhile })).toContain("carried over from it: hidden scores.");
  expect([names(), await statusOf(link)]).toEqual([["Stays"], 200]);
});

test("undoing a restore brings back those who joined after the backup", async () => {
  const early = await playerNamed("Early");
  backUp();
  const [late, phone] = [await playerNamed("Late"), new Client(server)];
  await phone.post(await linkOf(early));
  const kept = /kept at (\S+)\.$/m.exec(await restore())[1];
  // This player takes the row that the late one had.
  await leave(await playerNamed("Brief"));
  await restore({ from: kept });
  expect([await isSignedInAs(late, "Late"), await isSignedInAs(phone, "Early")]).toEqual([true, true]);
});

test("an older database that is replaced does not bring back its links or devices", async () => {
  const [client, thief] = [await playerNamed("Ada"), new Client(server)];
  const link = await linkOf(client);
  await thief.post(link);
  run("backup", file("stale.db"));
  await client.post("/me/link/revoke");
  backUp();
  await restore({ meanwhile: () => writeFileSync(server.databasePath, readFileSync(file("stale.db"))) });
  expect([await statusOf(link), await isSignedInAs(thief, "Ada")]).toEqual([404, false]);
});

test.each([".restoring", "test.db"])("a restore that is killed before it writes %s can be repeated", async (before) => {
  const [leaves] = [await playerNamed("Leaves"), await playerNamed("Stays")];
  backUp();
  await leave(leaves);
  const env = { DATABASE_PATH: server.databasePath };
  await restore({ meanwhile: () => interrupt(["restore", file("backup.db")], env, { before }) });
  expect([names(), readdirSync(server.folder).filter((name) => name.includes("restoring"))]).toEqual([["Stays"], []]);
});

const earlierFormats = readdirSync("migrations")
  .filter((name) => name.endsWith(".sql"))
  .map((_, index) => index)
  .slice(1);

test.each(earlierFormats)("a roll-back to format %i keeps that format, and what was taken away", async (format) => {
  await server.stop();
  writeFileSync(server.databasePath, gunzipSync(readFileSync(`test/fixtures/format-${format}.db.gz`)));
  server.setTime("2026-03-04T11:00:00Z");
  await server.start();
  const { cookie } = JSON.parse(readFileSync(`test/fixtures/format-${format}.json`, "utf8"));
  const player = Object.assign(new Client(server), { cookie });
  const [, other] = column("select public_id from players order by id");
  await actOnScores(server.deps, "hide", column("select public_id from games join scores on game_id = games.id"));
  await leave(player);
  server.sqlite.exec("update rooms set invitation = null; update players set secret_link_hash = null");
  await server.stop();

  const copy = `${server.databasePath}.format-${format}.bak`;
  const read = (path, query) => {
    const db = new Sqlite(path);
    const values = db.prepare(query).pluck().all();
    db.close();
    return values;
  };
  const schema = "select sql from sqlite_schema where tbl_name <> 'deletions' order by name";
  for (const _ of [1, 2]) {
    expect(run("restore", copy)).toContain("stay deleted: 1.");
    expect(read(server.databasePath, schema)).toEqual(read(copy, schema));
    expect(read(server.databasePath, "select count(*) from __drizzle_migrations")).toEqual([format]);
  }
  await server.start();
  expect(column("select public_id from players where secret_link_hash is null")).toEqual([other]);
  expect(column("select invitation from rooms where invitation is not null")).toEqual([]);
  // Format 1 has no way to hide a score.
  expect(column("select distinct hidden from scores")).toEqual([format === 1 ? 0 : 1]);
  expect(column("select total(length) from runs")).toEqual([server.count("bests")]);
  expect(server.count("bests") > 0).toBe(format === 1);
});
