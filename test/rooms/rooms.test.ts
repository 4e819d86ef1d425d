import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { LIMITS, WRONG_CODES } from "../../src/rules/limits.ts";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { memberId, roomOf, roomOfGame } from "../support/rooms.ts";
import { TestServer } from "../support/server.ts";
import { listen } from "../support/stream.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));
const until = (check) => vi.waitFor(check, { timeout: 20_000 });
const isHost = async (client, path) => (await client.get(path)).html.includes('name="round" value="start"');

test("a room is joined under a name, by its code as people type it, and is found again", async () => {
  const { path } = await roomOf(server, 1);
  const guest = new Client(server);
  const typed = ` ${[...path.slice(-6).toLowerCase()].join(" ")} `;
  for (const code of [typed, `https://mines.example${path}?from=chat/group`, `mines.example${path}/#board`]) {
    expect((await guest.get(`/rooms?code=${encodeURIComponent(code)}`)).location, code).toBe(path);
  }
  expect((await guest.get(path)).attribute(`form[action="${path}"] input`, "name")).toBe("name");
  expect((await guest.post(path, { name: " " })).status).toBe(400);
  expect(server.count("members")).toBe(1);
  await guest.post(path, { name: "<b>Bo" });
  expect((await guest.get("/rooms")).html).toContain(`href="${path}"`);
  expect((await guest.get(path)).html).toContain("&lt;b&gt;Bo");
  expect(await guest.get("/rooms/BCDFGH")).toMatchObject({
    status: 404,
    text: expect.stringContaining("No room has this code"),
  });
});

test("a closed door keeps its members, stops its link for good, and takes the link off their pages", async () => {
  const {
    path,
    clients: [host, guest],
  } = await roomOf(server, 2);
  const [link] = /\/join\/\w+/.exec((await guest.get(path)).html);
  const stream = await listen(guest, path);
  expect((await guest.post(path, { door: "close" })).status).toBe(403);
  await host.post(path, { door: "close" });
  await until(() => expect(stream.messages.at(-1)).toContain("The door is closed"));
  const knock = async (at) => (await new Client(server).post(at, { name: "New" })).status;
  expect([await knock(path), await knock(link), (await guest.get(path)).status]).toEqual([403, 404, 200]);
  await host.post(path, { door: "open" });
  expect([await knock(path), await knock(link)]).toEqual([303, 404]);
});

test("the host removes someone, whose page is sent away, and hands over", async () => {
  const {
    path,
    clients: [host, second, third],
  } = await roomOf(server, 3);
  const stream = await listen(third, path);
  await host.post(path, { remove: memberId(await host.get(path), "P2") });
  await until(() =>
    expect([stream.response.complete, stream.messages.at(-1)]).toEqual([true, expect.stringContaining("/onward")]),
  );
  expect((await third.post(path, { name: "Again" })).text).toContain("has removed you");
  await host.post(path, { host: memberId(await host.get(path), "P1") });
  expect([await isHost(host, path), await isHost(second, path)]).toEqual([false, true]);
  expect((await host.post(path, { round: "start" })).status).toBe(403);
});

test("somebody stands in for a host who is away, and takes over from one who is deleted", async () => {
  const {
    path,
    clients: [host, guest],
  } = await roomOf(server, 2);
  server.advance(LIMITS.hostAwayMs);
  expect(await isHost(guest, path)).toBe(true);
  expect((await guest.post(path, { remove: 1 })).status).toBe(403);
  expect((await guest.post(path, { host: 2 })).status).toBe(403);
  expect([await isHost(host, path), await isHost(guest, path)]).toEqual([true, false]);
  await host.post("/me/delete", { confirm: "yes" });
  expect(await isHost(guest, path)).toBe(true);
});

test("a full room refuses a newcomer until a member has long been away, and an idle one is pruned", async () => {
  const { path, clients } = await roomOf(server, 1 + LIMITS.raceSize);
  const join = async () => (await new Client(server).post(path, { name: "New" })).status;
  expect(await join()).toBe(409);
  expect((await clients[0].post(path, { round: "start", play: "together" })).text).toContain("this room has 41");
  server.advance(LIMITS.memberAwayMs);
  expect([await join(), server.count("members")]).toEqual([303, 1 + LIMITS.raceSize]);
  await clients[0].post(path, { round: "start" });
  expect(server.count("games")).toBe(2);

  server.advance((LIMITS.idleRoomDays + 1) * DAY_MS);
  await until(async () => {
    await server.prune();
    expect(["rooms", "members", "round_games"].map(server.count)).toEqual([0, 0, 0]);
  });
});

test("past the limit on wrong codes a right one is refused too, but not to a member", async () => {
  withLimits(WRONG_CODES, { address: 3 });
  const limited = await new TestServer().start();
  onTestFinished(() => limited.dispose());
  const {
    path,
    clients: [host],
  } = await roomOf(limited, 1);
  const guesser = new Client(limited);
  const statuses = [];
  for (const at of ["/rooms/B", "/rooms/C/screen", "/rooms/D", path]) statuses.push((await guesser.get(at)).status);
  expect([...statuses, (await host.get(path)).status]).toEqual([404, 404, 404, 429, 200]);
});

async function sharedBoard() {
  const host = await new Client(server).open(boardPath([".".repeat(12), "*".repeat(12)]));
  await host.send("open:0");
  await host.client.post(`${host.path}/invitation`);
  const guest = new Client(server);
  await guest.post(/\/join\/\w+/.exec((await host.client.get(host.path)).html)[0], { name: "Bo" });
  return Promise.all([host.client, guest].map((client) => client.open(host.path)));
}

test("leaving an unfinished board is confirmed first, and the others are told who did it", async () => {
  const [host, guest] = await sharedBoard();
  const ask = { ask: guest.answer.attribute("#next-board [name=ask]", "value") };
  expect((await guest.client.postAndFollow(`${guest.path}/next`, ask)).text).toContain("Leave this board unfinished?");
  expect(server.count("games")).toBe(1);
  const { location } = await guest.client.post(`${guest.path}/next`);
  expect((await host.client.get(location)).text).toContain("Bo left the last board unfinished");
  const watched = (await new Client(server).get(host.path)).root.querySelector("#watching p");
  expect(watched.text).toBe("The room has gone on to another board.");
});

test("two who flag one mine within a moment leave a flag, and later it can be changed", async () => {
  const [host, guest] = await sharedBoard();
  await host.send("flag:12");
  server.advance(500);
  await guest.send("question:12");
  expect(guest.states.get(12)).toBe("flag");
  server.advance(LIMITS.sameFlagMs);
  await host.send("question:12");
  expect(host.states.get(12)).toBe("question");
});

test("a mover with a silent stream is answered with their own move and the ones that they missed", async () => {
  const [host, guest] = await sharedBoard();
  (await listen(guest.client, await roomOfGame(guest.client, guest.path))).response.pause();
  await host.send("open:1", "flag:12");
  const { html } = await guest.send("open:5");
  expect([guest.cells, html.includes('id="grid"')]).toEqual([(await guest.client.open(guest.path)).cells, false]);
});

test("a loss says whose move it was, and only they are told that it was theirs", async () => {
  const [host, guest] = await sharedBoard();
  await guest.send("open:20");
  const texts = await Promise.all([guest, host].map(async ({ client, path }) => (await client.get(path)).text));
  expect(texts[0]).toContain("You hit a mine");
  expect(texts[1]).toContain("Bo hit a mine");
  expect(texts[1]).not.toContain("You hit");
});

test("someone who has left is told so, and not that their cookies are off", async () => {
  const [, guest] = await sharedBoard();
  await guest.client.post(await roomOfGame(guest.client, guest.path), { me: "leave" });
  expect(await guest.send("open:5")).toMatchObject({ status: 403, text: expect.stringContaining("no longer in") });
});

test("a group from an earlier format becomes a room, and its old links lead to its board", async () => {
  const old = new TestServer();
  onTestFinished(() => old.dispose());
  writeFileSync(old.databasePath, gunzipSync(readFileSync("test/fixtures/format-6.db.gz")));
  const db = new Sqlite(old.databasePath);
  const latest = db.prepare("select id, public_id, invitation from games where kind = 'shared'").get();
  const first = db.prepare("select id, public_id from games where status = 'lost' and player_id = 1").get();
  db.prepare("update games set kind = 'shared', next_id = ? where id = ?").run(latest.public_id, first.id);
  db.exec(`insert into seats values (${first.id}, 0, 1, 0), (${latest.id}, 1, 1, 0)`).close();
  await old.start();

  const { cookie } = JSON.parse(readFileSync("test/fixtures/format-6.json", "utf8"));
  const member = Object.assign(new Client(old), { cookie });
  const board = `/games/${latest.public_id}`;
  expect((await member.get(`/games/${first.public_id}/next`)).location).toBe(board);
  expect((await new Client(old).post(`/join/${latest.invitation}`)).location).toBe(board);
  expect((await (await member.open(board)).send("open:0")).status).toBe(200);
  expect(["rooms", "members", "round_games"].map((table) => old.count(table))).toEqual([1, 3, 2]);
});

test("whoever throws a board away is still named after they have left", async () => {
  const { path, clients } = await roomOf(server, 2, { play: "together", level: "expert" });
  await clients[0].post(path, { round: "start" });
  const tab = await clients[1].open(path);
  await tab.send("open:0");
  await clients[1].post(`${tab.path}/next`);
  await clients[1].post(path, { me: "leave" });
  expect((await clients[0].get(path)).root.querySelector("#news").text).toContain("P1");
});

test("a host leaves all 40 places to the class, and a pupil who watches cannot then take a 41st", async () => {
  const { path, clients } = await roomOf(server, LIMITS.raceSize);
  const join = async () => (await new Client(server).post(path, { name: "New" })).status;
  expect([await join(), await join()]).toEqual([303, 409]);
  await clients[1].post(path, { me: "watch" });
  expect(await join()).toBe(303);
  expect(await clients[1].post(path, { me: "race" })).toMatchObject({
    status: 409,
    text: expect.stringContaining("at most 40"),
  });
  await clients[0].post(path, { round: "start", me: "watch" });
  expect(server.count("games")).toBe(LIMITS.raceSize);
});

test("wrong codes that are all sent at once are held to the same limit", async () => {
  const guesses = Array.from({ length: WRONG_CODES.address + 20 }, () => new Client(server).get("/rooms/BCDFGH"));
  expect((await Promise.all(guesses)).filter(({ status }) => status === 404)).toHaveLength(WRONG_CODES.address);
});

test("a size that the host types is played, and one that they leave alone gives way to the level", async () => {
  const { path, clients } = await roomOf(server, 1, { play: "together" });
  const start = async (after, level, [width, height, mines]) => {
    await clients[0].press(path, "#new-match [value=start]", { after, level, width, height, mines });
    return (await clients[0].open(path)).cells.length;
  };
  expect(await start(0, "beginner", [12, 10, 10])).toBe(120);
  expect(await start(1, "expert", [12, 10, 10])).toBe(480);
  expect(await start(2, "custom", [30, 16, 99])).toBe(480);
});

test("a shared board goes on when its first player is deleted, and goes with its last", async () => {
  const [host, guest] = await sharedBoard();
  await host.client.post("/me/delete", { confirm: "yes" });
  expect([(await guest.send("open:5")).status, guest.states.get(5)]).toEqual([200, "3"]);
  expect((await new Client(server).get(guest.path)).status).toBe(200);
  await guest.client.post("/me/delete", { confirm: "yes" });
  expect([server.count("games"), server.count("players")]).toEqual([0, 0]);
});
