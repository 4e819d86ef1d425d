import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { historyFrom } from "../../src/rules/fair-play.ts";
import { seededRandom } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { safestCells } from "../support/hands.ts";
import { ownerOf } from "../support/owner.ts";
import { rowsIn } from "../support/tables.ts";

const BEGINNER = "/?level=beginner&mode=no-guess";
const TABLE = "/scores?level=beginner&mode=no-guess";
const WAITING = "Waiting to join the table";

// The scripts play a minute of the games' clock in a few real seconds, which the rates would refuse.
const server = useServer({ RATE_LIMIT: "off", FAIR_PLAY: "on", TRUST_PROXY: "127.0.0.1" });
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

const from = (address = "192.0.2.1") => new Client(server, { "x-forwarded-for": address });
const column = (sql) => server.sqlite.prepare(sql).pluck().all();
const signals = () => column("select signals from scores order by id");
const publicTimes = async (path = TABLE) => rowsIn((await from().get(path)).html).map((row) => row[2]);
const checked = () => expect.poll(() => signals().join(), { timeout: 40_000 }).not.toContain("unchecked");

/** What can be worked out from the board as its player sees it. */
function safest(tab) {
  const { width, height, mines, cells } = server.stored(tab.id);
  return safestCells({ width, height, mines, cells });
}

/** Wins by logic alone, in `ms`: every move but the last is sent at once. Only a slow win hides that. */
async function winByLogic(client, ms = 100_000, path = BEGINNER) {
  const tab = await client.begin(path);
  server.advance(ms);
  while (tab.status === "playing") await tab.send(...safest(tab).map((cell) => `open:${cell}`));
  return tab;
}

/** Wins slowly, and opens the safe cells in an order that no logic gives. */
async function winByLuck(client, ms = 300_000, path = "/?level=intermediate&mode=no-guess") {
  // A daily board cannot be drawn again, however easy it is.
  const tab = await (path === "/daily" ? client.open(path) : client.begin(path));
  if (tab.status === "ready") await tab.send("open:0");
  server.advance(ms);
  const mines = server.minesOf(tab.id);
  const isLone = (move) => mines.some((mine) => Math.abs(mine - Number(move.slice(5))) === 1);
  const risky = tab.safeMoves().filter(isLone).reverse();
  await tab.send(...risky.filter((_, index) => index % 2), ...risky);
  await tab.finish(0);
  return tab;
}

/** Makes the only held score one that is held for `signal` alone, as a quick person's would be. */
const holdFor = (signal) => server.sqlite.prepare("update scores set signals = ? where held").run(signal);

test("an ordinary first win shows at once, and stays", async () => {
  expect((await winByLogic(from())).answer.text).toMatch(/Your best, and rank 1/);
  expect(await publicTimes()).toEqual(["100.000 s"]);
  await checked();
  expect(await publicTimes()).toEqual(["100.000 s"]);
});

test("a held score is shown to its player, and to nobody else", async () => {
  const client = from();
  const tab = await winByLogic(client, 15_000, "/?level=intermediate&mode=no-guess");
  expect(tab.answer.text).toMatch(/Waiting to join the table.*Your win is saved.*Your name for the table/);
  expect(tab.answer.text).not.toContain("Rank");
  const profile = `/players/${column("select public_id from players")[0]}`;
  const table = "/scores?level=intermediate&mode=no-guess";
  for (const path of [profile, table]) expect((await client.get(path)).text).toMatch(/Waiting to join.*15\.000 s/);
  for (const path of [profile, table, "/?level=intermediate&mode=no-guess"]) {
    expect((await from().get(path)).text).not.toMatch(/Waiting to join|15\.000/);
  }
  expect((await from().get(tab.path)).text).not.toContain(WAITING);
  server.advance(DAY_MS);
  expect((await client.get(`${table}&period=today`)).text).not.toContain(WAITING);
});

describe("a lucky win", () => {
  const [PATH, ITS_TABLE] = ["/?level=intermediate&mode=no-guess", "/scores?level=intermediate&mode=no-guess"];

  test("gives its places back to its player's best before it", async () => {
    const client = from();
    await winByLogic(client, 400_000, PATH);
    await winByLuck(client);
    await checked();
    expect(signals()).toEqual(["", "luck"]);
    expect(await publicTimes(ITS_TABLE)).toEqual(["400.000 s"]);
  });

  test("escapes neither by a solver that cannot answer nor by a restart, and an honest win comes back", async () => {
    const [honest, lucky] = [from(), from("192.0.2.2")];
    const { solver } = server.deps;
    const run = solver.run.bind(solver);
    solver.run = (address, name, task) => (name === "screenLog" ? new Promise(() => {}) : run(address, name, task));
    const tab = await winByLogic(honest, 400_000, PATH);
    await winByLuck(lucky);
    await expect.poll(() => publicTimes(ITS_TABLE), { timeout: 40_000 }).toEqual([]);
    expect((await honest.get(tab.path)).text).toContain("The server is busy");
    await server.restart();
    await checked();
    expect(signals()).toEqual(["", "luck"]);
    expect(await publicTimes(ITS_TABLE)).toEqual(["400.000 s"]);
  });
});

test("a newcomer's hold ends when they have a history, and not by time alone", async () => {
  const client = from();
  await winByLogic(client, 3500);
  await checked();
  expect(signals()[0]).toContain("newcomer");
  holdFor("newcomer");
  for (let win = 0; win < 4; win++) await winByLogic(client);
  await checked();
  server.advance(30 * DAY_MS);
  await server.restart();
  expect(await publicTimes()).toEqual(["100.000 s"]);
  await winByLogic(client);
  await checked();
  expect(await publicTimes()).toEqual(["3.500 s"]);
});

test("a school from one source shows, and past a class only a win for a top ten is held", async () => {
  const start = server.now();
  const win = async (client, ms) => {
    server.advance(start - server.now());
    await winByLogic(client, ms);
  };
  for (let player = 0; player < 50; player++) await win(from(), 100_000);
  // Ten of those lead every table by far, whatever the boards that follow.
  server.sqlite.exec("update bests set value = -1e12 where player_id <= 10 and table_name not like '% time%'");
  await win(from(), 200_000);
  await win(from(), 90_000);
  await win(from("192.0.2.2"), 80_000);
  await checked();
  expect(signals()).toEqual([...Array(50).fill(""), "", "rush", ""]);
});

test("a trusted player is never held, and with FAIR_PLAY=off nobody is", async () => {
  const client = from();
  await winByLogic(client);
  server.sqlite.exec("update players set trusted = 1");
  await winByLogic(client, 3500);
  await checked();
  server.environment.FAIR_PLAY = "off";
  onTestFinished(() => {
    server.environment.FAIR_PLAY = "on";
  });
  await server.restart();
  await winByLogic(from(), 3600);
  expect(await publicTimes()).toEqual(["3.500 s", "3.600 s"]);
});

test("a source outlasts a restart, hides wins while it is blocked, and is forgotten after 30 days", async () => {
  await winByLogic(from());
  const [source] = column("select source from scores");
  expect(source).toMatch(/^[0-9a-f]{12}$/);
  server.sqlite.prepare("insert into blocks values (?, ?)").run(source, server.now() + DAY_MS);
  server.sqlite.prepare("insert into reports (player_id, source, at) values (1, ?, ?)").run(source, server.now());
  await server.restart();
  await winByLogic(from(), 90_000);
  await winByLogic(from("192.0.2.2"), 80_000);
  server.advance(2 * DAY_MS);
  await winByLogic(from(), 70_000);
  await checked();
  expect(await publicTimes()).toEqual(["70.000 s", "80.000 s", "100.000 s"]);
  server.advance(29 * DAY_MS);
  await server.prune();
  expect(column("select source from scores order by id")).toEqual([null, null, null, source]);
  expect(column("select source from reports")).toEqual([null]);
});

describe("in a minute, no row is made by a script that", () => {
  const random = seededRandom(2);
  const one = (cells) => [cells[random(cells.length)]];

  async function playForAMinute({ level, pause, pick = one, clientOf = (first) => first }) {
    const [first, end] = [from(), server.now() + 60_000];
    while (server.now() < end) {
      const tab = await clientOf(first).begin(`/?level=${level}&mode=no-guess`);
      while (tab.status === "playing") {
        server.advance(pause());
        const { status } = await tab.send(...pick(safest(tab)).map((cell) => `open:${cell}`));
        expect(status).toBe(200);
      }
    }
  }

  test.each([
    // Any quicker, and its wins would be unranked before they were screened.
    ["plays flat out", { level: "expert", pause: () => 1000, pick: (cells) => cells }],
    ["keeps an even pace", { level: "intermediate", pause: () => 400 }],
    ["keeps a random pace", { level: "expert", pause: () => 50 + random(150) }],
    ["takes a fresh cookie for each game", { level: "beginner", pause: () => 150, clientOf: () => from() }],
  ])("%s", async (_, script) => {
    await playForAMinute(script);
    await checked();
    expect(server.count("scores")).toBeGreaterThan(0);
    expect(server.count("bests")).toBe(0);
  });

  test("knows the daily's mines", async () => {
    const tab = await winByLuck(from(), 300_000, "/daily");
    await checked();
    expect(tab.status).toBe("won");
    expect(signals()).toEqual(["luck"]);
    expect(await publicTimes("/daily/2026-03-04/scores")).toEqual([]);
    expect((await tab.client.get("/daily/2026-03-04/scores")).text).toContain(WAITING);
  });
});

test("a held newcomer is told what is left, their pages agree, and the win that releases them says so", async () => {
  const client = from();
  const first = await winByLogic(client, 3346);
  await checked();
  holdFor("newcomer");
  const slower = await winByLogic(client, 106_347);
  const hinted = await client.begin(BEGINNER);
  await hinted.send("hint:0");
  await hinted.finish(50_000);
  expect(slower.answer.text).toMatch(/103.001 s off your best.*In the table: 106.347 s, rank 1/);
  expect((await client.get(first.path)).text).toContain(
    "You have 2 of 5 ranked wins, and one has to come at least 19 h 58 min from now.",
  );
  expect((await client.get("/me/progress")).text).toContain("3.346 s");

  for (let win = 0; win < 2; win++) await winByLogic(client);
  server.advance(DAY_MS);
  await checked();
  expect((await client.get("/me")).text).toContain("You have 4 of 5 ranked wins.");
  const { answer } = await winByLogic(client);
  expect(answer.text).toMatch(/96.654 s off your best.*Your waiting win has joined the tables.*Best 3.346 s, rank 1/);
});

test("a held score that is hidden and restored is held again", async () => {
  // A beginner's board may take too few moves to make a burst.
  await winByLogic(from(), 25_000, "/?level=intermediate&mode=no-guess");
  await winByLogic(from());
  await checked();
  const [owner, [source]] = [await ownerOf(server), column("select source from scores")];
  for (const kind of ["hide", "restore"]) await owner.post("/admin/acts", { kind, source });
  expect([await publicTimes(), column("select held from scores")]).toEqual([["100.000 s"], [1, 0]]);
  expect(await publicTimes("/scores?level=intermediate&mode=no-guess")).toEqual([]);

  server.sqlite.exec("update scores set signals = 'unchecked' where held");
  for (const kind of ["hide", "restore"]) await owner.post("/admin/acts", { kind, source });
  await checked();
  expect(signals()).toEqual(["burst", ""]);
});

test("a badge for a time waits with its held score, and leaves with a hidden one", async () => {
  const [client, owner] = [from(), await ownerOf(server)];
  const { id } = await winByLogic(client, 3500);
  await checked();
  const [player] = column("select public_id from players where id = (select player_id from scores)");
  const hasBadge = async () => (await from().get(`/players/${player}`)).html.includes('data-badge="quickBeginner"');
  expect(await hasBadge()).toBe(false);
  await owner.post("/admin/acts", { kind: "hide", game: id });
  await owner.post("/admin/acts", { kind: "trust", player });
  await owner.post("/admin/acts", { kind: "restore", game: id });
  expect([await publicTimes(), await hasBadge()]).toEqual([["3.500 s"], true]);
  await owner.post("/admin/acts", { kind: "hide", game: id });
  expect(await hasBadge()).toBe(false);
});

test("the wins that a history still needs allow for old suspect ones that drop out of it", () => {
  const wins = (count, hidden) => Array(count).fill({ held: false, hidden, signals: "" });
  expect(historyFrom([...wins(1, false), ...wins(7, true)], 0)).toMatchObject({ wins: 1, needed: 25 });
});

test("a win from a blocked source is unranked on all of its player's pages", async () => {
  const client = from();
  await winByLogic(client);
  await (await ownerOf(server)).post("/admin/acts", { kind: "block", source: column("select source from scores")[0] });
  expect((await winByLogic(client, 90_000)).answer.text).toContain("Not ranked: the site's owner keeps this win out");
  expect((await client.get("/me/games.csv")).html.match(/,0,hidden\r/g)).toHaveLength(2);
  expect((await client.get("/me/progress")).text).not.toContain("90.000");
});
