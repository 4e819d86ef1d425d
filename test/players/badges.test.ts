import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { lessonBoardOf, movesLeft } from "../../src/rules/lesson-board.ts";
import { LESSON_STEPS } from "../../src/rules/lesson-steps.ts";
import { LESSON_SLUGS } from "../../src/rules/lessons.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { rebuildTables } from "../../src/services/admin/tables.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";
import { TestServer } from "../support/server.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));
const badgesIn = ({ root }) => root.querySelectorAll("[data-badge]").map((each) => each.getAttribute("data-badge"));

test("a badge shows on the result that earned it, to its player, and on no later one", async () => {
  const client = new Client(server);
  const slow = await client.win(10_000);
  const [quick, again] = [await client.win(9999), await client.win(8000)];
  const expert = await client.win(200_000, "/?level=expert");
  expect([slow, quick, again, expert].map(({ answer }) => badgesIn(answer))).toEqual([
    ["firstWin"],
    ["quickBeginner"],
    [],
    ["expertWin", "noFlags"],
  ]);
  expect([badgesIn(await client.get(quick.path)), badgesIn(await new Client(server).get(quick.path))]).toEqual([
    ["quickBeginner"],
    [],
  ]);
  expect(badgesIn(await client.get("/me"))).toEqual(["firstWin", "expertWin", "quickBeginner", "noFlags"]);
});

test("a race that is won against somebody earns one, which outlasts the room", async () => {
  const { path, clients } = await roomOf(server, 2, { level: "intermediate" });
  for (const racers of [[0], [0, 1]]) {
    await clients[0].post(path, { round: "start" });
    server.advance(LIMITS.countdownMs);
    for (const racer of racers) await (await clients[racer].open(path)).finish(1000);
    await clients[0].post(path, { round: "end" });
    expect(badgesIn(await clients[0].get(path))).toEqual(racers.length > 1 ? ["raceWon"] : []);
  }
  server.sqlite.exec("delete from rooms");
  expect(await Promise.all(clients.map(async (client) => badgesIn(await client.get("/me"))))).toEqual([
    ["raceWon"],
    [],
  ]);
});

test("the last lesson to be finished earns one, once, with JavaScript off too", async () => {
  const client = new Client(server);
  await client.post("/name", { name: "Pupil" });
  const [slug, ...others] = LESSON_SLUGS;
  server.sqlite.prepare("update players set settings = ?").run(JSON.stringify({ lessons: others }));
  await server.restart();
  const steps = LESSON_STEPS[slug];
  const moves = movesLeft(lessonBoardOf(steps.at(-1))).map(({ action, cell }) => `${action}:${cell}:0`);
  const finish = async () =>
    client.get(
      (
        await client.post(`/learn/${slug}`, { step: steps.length, tab: "t", from: 0, moves: moves.join(" ") })
      ).location.split("#")[0],
    );
  expect([badgesIn(await finish()), badgesIn(await finish())]).toEqual([["allLessons"], []]);
});

test("games of format 10 have earned their badges, cleared their days and climbed their ladder", async () => {
  const old = new TestServer();
  onTestFinished(() => old.dispose());
  writeFileSync(old.databasePath, gunzipSync(readFileSync("test/fixtures/format-10.db.gz")));
  const db = new Sqlite(old.databasePath);
  // Its four ranked wins become dailies, on a Sunday and a Monday, and its lost daily becomes a win with a hint.
  db.exec(`
    delete from bests; delete from runs; delete from results;
    update scores set contest = 'daily/2026-03-0' || (1 + id % 2);
    update boards set day = iif(id = 1, '2026-03-02', '2026-03-03') where id < 3;
    update games set moved_at = unixepoch('2026-03-03') * 1000 where id < 3;
    update games set status = 'won', unranked = 'hinted' where kind = 'daily';
    insert into bests select player_id, 'all ' || contest || ' time', ms, id from scores;
  `).close();
  old.setTime("2026-03-04T11:00:00Z");
  await old.start();
  const rows = (sql) => old.sqlite.prepare(sql).raw().all();
  expect(rows("select * from cleared_days order by day")).toEqual([
    [1, "2026-03-02"],
    [1, "2026-03-03"],
    [2, "2026-03-04"],
  ]);
  const ladders = () =>
    ["bests", "runs"].map((table) => rows(`select * from ${table} where table_name like 'ladder%' order by 1, 2`));
  const migrated = ladders();
  await rebuildTables(old.deps);
  expect([migrated[0].length, migrated]).toEqual([4, ladders()]);

  const player = Object.assign(new Client(old), {
    cookie: JSON.parse(readFileSync("test/fixtures/format-10.json", "utf8")).cookie,
  });
  const me = await player.get("/me");
  expect([badgesIn(me), me.text.includes("2-day streak")]).toEqual([["firstWin", "raceWon"], true]);
  expect(badgesIn((await player.win(30_000)).answer)).toEqual([]);
});
