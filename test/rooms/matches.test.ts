import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { ownerOf } from "../support/owner.ts";
import { memberId, roomOf, standingsIn } from "../support/rooms.ts";
import { TestServer } from "../support/server.ts";
import { listen } from "../support/stream.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

/** Starts a race, and gives each member's tab. */
async function start({ path, clients }, fields = {}) {
  expect((await clients[0].post(path, { round: "start", ...fields })).status).toBe(303);
  server.advance(LIMITS.countdownMs);
  return Promise.all(clients.map((client) => client.open(path)));
}

const roomOfRacers = (count) => roomOf(server, count, { level: "expert" });
const moveOnce = (tab) => tab.send(tab.safeMoves()[0]);
const pageOf = ({ path, clients }, member = 0) => clients[member].get(path);
const textIn = ({ root }, selector) => root.querySelector(selector)?.text.replace(/[\u2068\u2069]/g, "");
const places = (page) => standingsIn(page).map(([rank, name, , total]) => `${rank} ${name} ${total}`);
const csvOf = async ({ path, clients }, query = "") =>
  (await clients[0].get(`${path}/results.csv${query}`)).html.trim().split("\r\n");

describe("a round's result", () => {
  const partings = {
    leaves: ({ path, clients }) => clients[1].post(path, { me: "leave" }),
    "is removed": async (room) => room.clients[0].post(room.path, { remove: memberId(await pageOf(room), "P1") }),
    "deletes themselves": ({ clients }) => clients[1].post("/me/delete", { confirm: "yes" }),
    "is deleted by the owner": async () =>
      (await ownerOf(server)).post("/admin/acts", {
        kind: "delete",
        player: server.sqlite.prepare("select public_id from players where id = 2").pluck().get(),
        confirm: "yes",
      }),
  };

  test.each(Object.keys(partings).flatMap((parting) => ["during", "after"].map((when) => [parting, when])))(
    "stands when its winner %s %s it",
    async (parting, when) => {
      const room = await roomOfRacers(2);
      const tabs = await start(room);
      await moveOnce(tabs[0]);
      await tabs[1].finish(9000);
      if (when === "during") await partings[parting](room);
      await room.clients[0].post(room.path, { round: "end" });
      if (when === "after") await partings[parting](room);
      const name = parting.includes("delete") ? "Deleted player" : "P1";
      expect(places(await pageOf(room))).toEqual([`1 ${name} 2`, "2 P0 1"]);
      expect((await csvOf(room))[1]).toBe(`1,1,${name === "P1" ? name : ""},9.000,100,2,2`);
    },
  );

  test("does not show a name that its racer takes after being removed", async () => {
    const room = await roomOfRacers(2);
    await moveOnce((await start(room))[1]);
    await room.clients[0].post(room.path, { round: "end" });
    await partings["is removed"](room);
    server.advance(1);
    await room.clients[1].post("/name", { name: "Teacher is silly" });
    expect(places(await pageOf(room))).toEqual(["1 Sweeper #2 1"]);
  });

  test("and a total are still there for someone who comes back, who can also finish the race that they left", async () => {
    const room = await roomOfRacers(2);
    for (const total of [2, 4]) {
      const tabs = await start(room);
      await moveOnce(tabs[1]);
      await partings.leaves(room);
      await room.clients[1].post(room.path, { name: "P1" });
      await tabs[1].finish(5000);
      await tabs[0].finish(5000);
      expect(places(await pageOf(room, 1))).toEqual([`1 P1 ${total}`, `2 P0 ${total / 2}`]);
    }
  });
});

describe("who races", () => {
  test("someone who made no move has no place, and gives nobody a point", async () => {
    const room = await roomOfRacers(3);
    const tabs = await start(room);
    await tabs[1].finish(9000);
    await moveOnce(tabs[0]);
    expect(standingsIn(await pageOf(room)).map(([, name]) => name)).toEqual(["P1", "P0"]);
    await room.clients[0].post(room.path, { round: "end" });
    const page = await pageOf(room, 2);
    expect([places(page), textIn(page, ".roster bdi")]).toEqual([["1 P1 2", "2 P0 1"], "P2"]);
  });

  const isOn = () => server.sqlite.prepare("select ends_at is not null from rooms").pluck().get() === 1;

  test("a round does not wait for a closed tab", async () => {
    const room = await roomOfRacers(2);
    const tabs = await start(room);
    const stream = await listen(room.clients[1], room.path);
    stream.response.destroy();
    await until(() => expect(server.hub.size).toBe(0));
    await tabs[0].finish(4000);
    expect(isOn()).toBe(false);
  });

  test("it waits a while for someone who is there and has yet to move, and for a racer whose page has just gone", async () => {
    const room = await roomOfRacers(3);
    const tabs = await start(room);
    const [racer] = [await listen(room.clients[1], room.path), await listen(room.clients[2], room.path)];
    await moveOnce(tabs[1]);
    await tabs[0].finish(LIMITS.firstMoveMs - 5000);
    racer.response.destroy();
    await until(() => expect(server.hub.size).toBe(1));
    server.advance(LIMITS.racerAwayMs);
    // Longer than the server takes to look for deserted races.
    await new Promise((done) => setTimeout(done, 1200));
    expect(isOn()).toBe(true);
    server.advance(5000);
    await until(() => expect(isOn()).toBe(false));
  });

  test("a racer with no script may think for long, and a restart makes nobody absent", async () => {
    const room = await roomOfRacers(2);
    const tabs = await start(room);
    await moveOnce(tabs[1]);
    await server.restart();
    await tabs[0].finish(120_000);
    expect(isOn()).toBe(true);
  });

  test("a host with no name is asked for one only if they race, and a refused name loses no choice", async () => {
    const host = new Client(server);
    const path = (await host.post("/rooms", { play: "race" })).location;
    const asked = await host.postAndFollow(path, { round: "start", ask: "yes", me: "race", rounds: 7, name: " " });
    expect([textIn(asked, "h1"), asked.attribute("[name=rounds]", "value")]).toEqual(["Are you racing too?", "7"]);
    expect((await host.post(path, { round: "start", ask: "yes", play: "together", me: "race", name: "" })).status).toBe(
      303,
    );
    const refused = await host.post(path, { round: "start", play: "race", me: "race", rounds: 7, name: "admin" });
    expect([refused.status, refused.attribute("[name=rounds]", "value"), server.count("games")]).toEqual([400, "7", 1]);
    await host.post(path, { round: "start", play: "race", me: "race", rounds: 7, name: "Teacher" });
    expect(textIn(await host.get(path), "#members")).toMatch(/Round 1 of 7.*Teacher/s);
  });
});

describe("a match", () => {
  async function playRound(room, order, fields = {}) {
    const tabs = await start(room, fields);
    for (const racer of order) await tabs[racer].finish(1000);
  }

  const fieldsOf = ({ root }, form) =>
    Object.fromEntries(
      root.querySelectorAll(`${form} [name]`).map(({ attributes }) => [attributes.name, attributes.value]),
    );

  test("says who leads, ends with a winner, gives its results, and is played again in one press", async () => {
    const room = await roomOf(server, 3, { level: "intermediate" });
    await room.clients[2].post("/name", { name: "=P2" });
    await playRound(room, [1, 0, 2], { rounds: 2, minutes: 3 });
    const between = await pageOf(room, 2);
    expect(
      between.root
        .querySelectorAll("#members thead th")
        .map(({ text }) => text)
        .slice(3),
    ).toEqual(["This round", "Total"]);
    expect([textIn(between, "#members h2"), textIn(between, "#lead")]).toEqual([
      "Results of round 1 of 2",
      "P1 leads with 3 points.",
    ]);
    await playRound(room, [0, 2, 1], fieldsOf(await pageOf(room), "#next-round"));
    const final = await pageOf(room);
    expect(textIn(final, "#lead")).toBe("P0 wins with 5 points!");
    expect(final.root.querySelectorAll(".podium bdi").map(({ text }) => text)).toEqual(["P0", "P1", "=P2"]);
    const results = [
      "round,rank,name,seconds,percent_cleared,points,total",
      ...["1,1,P1,1.000,100,3,3", "1,2,P0,2.000,100,2,2", "1,3,'=P2,3.000,100,1,1"],
      ...["2,1,P0,1.000,100,3,5", "2,2,'=P2,2.000,100,2,3", "2,3,P1,3.000,100,1,4"],
    ];
    expect(await csvOf(room)).toEqual(results);
    expect((await new Client(server).get(`${room.path}/results.csv`)).status).toBe(403);

    await playRound(room, [2, 1, 0], fieldsOf(final, "#next-round"));
    const again = await pageOf(room);
    expect([textIn(again, "#members h2"), places(again)[0]]).toEqual(["Results of round 1 of 2", "1 =P2 3"]);
    expect(textIn(again, "#past-matches")).toMatch(/Match 1.*P0 5 points/s);
    expect([(await csvOf(room)).length, await csvOf(room, "?match=1")]).toEqual([4, results]);
  });

  test("ends each round when its minutes are up, and a bare start after it begins a match of the usual length", async () => {
    const room = await roomOfRacers(1);
    await moveOnce((await start(room, { rounds: 1, minutes: 2 }))[0]);
    server.advance(2 * 60_000);
    await until(async () => expect(textIn(await pageOf(room), "#lead")).toBe("P0 wins with 1 point!"));
    for (const round of [1, 2]) {
      await playRound(room, [0]);
      expect(textIn(await pageOf(room), "#members")).toMatch(`Results of round ${round} of 3`);
    }
    expect(textIn(await pageOf(room), "#lead")).toBe("P0 leads with 2 points.");
  });

  test("waits while the room plays a board together, and goes on with its own board", async () => {
    const room = await roomOf(server, 1, { level: "intermediate" });
    await playRound(room, [0], { rounds: 2 });
    await start(room, { play: "together", level: "expert", rounds: 2, ask: "yes" });
    await playRound(room, [0], fieldsOf(await pageOf(room), "#next-round"));
    expect(textIn(await pageOf(room), "#lead")).toBe("P0 wins with 2 points!");
    expect(server.sqlite.prepare("select distinct mines from games where kind = 'race'").pluck().all()).toEqual([40]);
  });

  test("keeps only its last few", async () => {
    const room = await roomOf(server, 1, { level: "intermediate" });
    for (let match = 0; match < LIMITS.pastMatches + 2; match++) await playRound(room, [0], { rounds: 1 });
    expect((await pageOf(room)).root.querySelectorAll(".past-match")).toHaveLength(LIMITS.pastMatches);
    expect([server.count("results"), (await room.clients[0].get(`${room.path}/results.csv?match=1`)).status]).toEqual([
      LIMITS.pastMatches + 1,
      404,
    ]);
  });

  test.each([{ rounds: 0 }, { rounds: 21 }, { minutes: 61 }, { minutes: "1.5" }])(
    "of %j is refused",
    async (fields) => {
      const { path, clients } = await roomOfRacers(1);
      const { status, text } = await clients[0].post(path, { round: "start", ...fields });
      expect([status, text.includes(`“${Object.keys(fields)[0]}”`), server.count("games")]).toEqual([400, true, 0]);
    },
  );

  test("asks before each act that cannot be undone, and then says what it did", async () => {
    const room = await roomOf(server, 3, { level: "intermediate" });
    const [host] = room.clients;
    await playRound(room, [1, 0, 2], { rounds: 3 });
    const stored = () =>
      JSON.stringify(
        ["rooms", "members", "matches"].map((table) =>
          server.sqlite
            .prepare(`select * from ${table}`)
            .all()
            .map(({ seen_at, active_at, ...row }) => row),
        ),
      );
    expect(textIn(await host.postAndFollow(room.path, { round: "start", rounds: 2, ask: "yes" }), "h1")).toBe(
      "Start a new match?",
    );
    for (const [fields, question, done] of [
      [{ points: "reset" }, "Reset the points?", "You reset the points."],
      [{ remove: 3 }, "Remove P2?", "You removed P2."],
      [{ door: "close" }, "Close the door?", "You closed the door."],
      [{ host: 2 }, "Make P1 the host?", "P1 is the host now."],
      [{ me: "leave" }, "Leave the room?", `You have left room ${room.path.slice(-6)}.`],
    ]) {
      const before = stored();
      const asked = await host.postAndFollow(room.path, { ...fields, ask: "yes" });
      expect([textIn(asked, "h1"), stored()]).toEqual([question, before]);
      const { location } = await host.post(room.path, fieldsOf(asked, "form.page"));
      expect(textIn(await host.get(location.split("#")[0]), "#done")).toBe(done);
    }
    const page = await pageOf(room, 1);
    expect([textIn(page, "#lead"), places(page)]).toEqual([
      "The host has reset the points.",
      ["1 P1 0", "2 P0 0", "3 P2 0"],
    ]);
    expect(textIn(page, "#past-matches")).toMatch(/1 of 3 rounds.*P1 3 points/s);
    expect(textIn(await room.clients[1].get(`${room.path}?did=open`), "#done")).toBeUndefined();
  });
});

test("at a shared board, someone who was removed is not said to have left", async () => {
  const room = await roomOf(server, 3, { play: "together" });
  await start(room);
  await room.clients[0].post(room.path, { remove: 2 });
  await room.clients[2].post(room.path, { me: "leave" });
  expect(textIn(await pageOf(room), "#members")).toMatch(/P1 removed.*P2 left/s);
});

describe("the large view", () => {
  test("takes no seat, shows no racer's cells, has buttons for the host alone, and needs an open door to begin", async () => {
    const room = await roomOfRacers(2);
    const [display, screen] = [new Client(server), `${room.path}/screen`];
    const hasButtons = async (client) => (await client.get(screen)).html.includes('name="round"');
    expect(await Promise.all([display, ...room.clients].map(hasButtons))).toEqual([false, true, false]);
    expect((await room.clients[0].post(screen, { round: "start", rounds: 1 })).location).toBe(screen);
    await display.get(screen);
    const stream = await listen(display, `${room.path}/screen`);
    server.advance(LIMITS.countdownMs);
    const tab = await room.clients[1].open(room.path);
    await tab.send(`open:${server.minesOf(tab.id)[0]}`);
    await until(() => expect(stream.messages.at(-1)).toContain("Frozen 10 s"));
    expect(stream.messages.join() + (await display.get(screen)).html).not.toMatch(/data-state|\/games\//);
    expect(["players", "members", "games"].map(server.count)).toEqual([2, 2, 2]);

    await room.clients[0].post(room.path, { door: "close" });
    server.advance(LIMITS.freezeMs);
    await until(() => expect(stream.messages.at(-1)).toContain("4:50 left"));
    expect((await display.get(screen)).status).toBe(200);
    const shut = await new Client(server).get(screen);
    expect([shut.status, shut.headers.get("refresh"), (await room.clients[1].get(screen)).status]).toEqual([
      403,
      "3",
      200,
    ]);
  });

  test("shows the board that a room plays together, which cannot be played from there", async () => {
    const room = await roomOf(server, 1, { play: "together", level: "expert" });
    const [tab] = await start(room);
    await tab.send("open:0");
    for (const client of [new Client(server), room.clients[0]]) {
      const shown = await client.open(`${room.path}/screen`);
      expect([shown.cells, shown.answer.root.querySelector("#game")]).toEqual([tab.cells, null]);
    }
  });
});

test("a room of format 9 keeps its points and its podium, and plays on", async () => {
  const old = new TestServer();
  onTestFinished(() => old.dispose());
  writeFileSync(old.databasePath, gunzipSync(readFileSync("test/fixtures/format-9.db.gz")));
  const db = new Sqlite(old.databasePath);
  const { id, code } = db.prepare("select id, code from rooms where play = 'race'").get();
  // Its race ends with one racer ahead by a move, after earlier rounds that gave both some points.
  const cells = (open) => `x'${"01".repeat(open)}${"0a".repeat(3)}${"09".repeat(78 - open)}'`;
  db.exec(`
    update games set status = 'lost', log = cast(log || log || log as blob), cells = iif(player_id = 1, ${cells(36)}, ${cells(18)})
    where kind = 'race';
    update rooms set ends_at = null, starts_at = null, board_id = null where id = ${id};
    update members set points = iif(player_id = 1, 5, 7) where room_id = ${id};
  `).close();
  old.setTime("2026-03-04T10:05:00Z");
  await old.start();
  const member = Object.assign(new Client(old), {
    cookie: JSON.parse(readFileSync("test/fixtures/format-9.json", "utf8")).cookie,
  });
  const path = `/rooms/${code}`;
  const figures = async () => standingsIn(await member.get(path)).map(([rank, , ...rest]) => [rank, ...rest].join(" "));
  expect(await figures()).toEqual(["1 50% 5", "2 25% 7"]);
  await member.post(path, { round: "start" });
  old.advance(LIMITS.countdownMs);
  // By then the other member would have reconnected.
  await (await member.open(path)).finish(15_000);
  expect(await figures()).toEqual(["1 15.000 s 6"]);
  expect((await member.get(path)).text).toContain("Results of round 2 of 4");
});
