import { beforeEach, expect, test } from "vitest";
import { difficultyOf } from "../../src/rules/figures.ts";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

test("a win is ranked at once, asks once for a name, and is there after a restart", async () => {
  const client = new Client(server);
  const tab = await client.win(12_345);
  expect(tab.answer.text).toMatch(/You won!.*12\.345 s.*Your best, and rank 1.*Your name for the table/);
  expect(rowsIn((await client.get("/scores")).html)[0][1]).toMatch(/^Sweeper \d+ you$/);

  expect((await client.post("/name", { name: "<b>雷 🎉", back: tab.path })).location).toBe(tab.path);
  await server.restart();
  const { bbbv } = difficultyOf(server.stored(tab.id).layout);
  const { html } = await new Client(server).get("/scores?level=beginner&mode=classic");
  const figures = ["12.345 s", String(bbbv), (bbbv / 12.345).toFixed(2), expect.stringMatching(/%$/), "Mar 4, 2026"];
  expect(rowsIn(html)).toEqual([["1", "<b>雷 🎉", ...figures, "Race"]]);
  expect(html).not.toContain("<b>");
  expect((await client.win(20_000)).answer.text).not.toContain("Your name");
});

test("a table lists each player's best, the earlier first in a tie, and marks the viewer's", async () => {
  const [first, second, third] = [new Client(server), new Client(server), new Client(server)];
  for (const [client, ms] of [
    [first, 30_000],
    [second, 20_000],
    [first, 20_000],
    [third, 9000],
    [third, 50_000],
  ]) {
    await client.win(ms);
  }
  for (const [name, client] of Object.entries({ first, second, third })) await client.post("/name", { name });
  expect(rowsIn((await first.get("/scores?level=beginner")).html).map((row) => row.slice(0, 3))).toEqual([
    ["1", "third", "9.000 s"],
    ["2", "second", "20.000 s"],
    ["3", "first you", "20.000 s"],
  ]);
  expect(rowsIn((await first.get("/scores?level=expert")).html)).toEqual([]);
});

test("a refused name is shown again as typed", async () => {
  const answer = await new Client(server).post("/name", { name: "y".repeat(25) });
  expect(answer).toMatchObject({ status: 400, text: expect.stringContaining("at most 24 characters") });
  expect(answer.html).toContain(`value="${"y".repeat(25)}"`);
});

test.each([
  ["/?level=beginner", 100, "too fast for a person"],
  ["/?width=9&height=9&mines=11", 60_000, "a custom board has no table"],
  [boardPath(["*.*.*.*.*", "*.*.*.*.*", ...Array(7).fill(".........")].reverse()), 60_000, "this was practice"],
])("an unranked win says why (%#)", async (path, ms, reason) => {
  const tab = await new Client(server).win(ms, path);
  expect([tab.status, server.count("scores")]).toEqual(["won", 0]);
  expect(tab.answer.text).toContain(reason);
});

test("a win posted twice, and from two tabs at once, makes one score", async () => {
  const client = new Client(server);
  const tab = await client.begin();
  const other = await client.open(tab.path);
  server.advance(10_000);
  const moves = tab.safeMoves();
  const answers = await Promise.all([tab.post(...moves), tab.post(...moves), other.post(...moves)]);
  expect(answers.map(({ text }) => text.includes("You won!"))).toEqual([true, true, true]);
  expect(server.count("scores")).toBe(1);
  expect(server.sqlite.prepare("select won from totals where category = 'all'").pluck().get()).toBe(1);
});

test("no request can set a time", async () => {
  const tab = await new Client(server).begin();
  server.advance(40_000);
  Object.assign(tab.fields, { ms: "1", elapsedMs: "1", time: "1" });
  await tab.send(...tab.safeMoves().map((move) => `${move}:1`), "flag:0:35000");
  expect(server.sqlite.prepare("select ms from scores").pluck().all()).toEqual([40_000]);
});

test("today's and this week's tables turn over in UTC, on a Monday, and the all-time one stays", async () => {
  const client = new Client(server);
  const times = async () => {
    const pages = await Promise.all(["today", "week", "all"].map((period) => client.get(`/scores?period=${period}`)));
    return pages.map(({ html }) => rowsIn(html)[0]?.[2].slice(0, 2));
  };
  await client.win(10_000);
  server.setTime("2026-03-08T23:00:00Z");
  await client.win(20_000);
  expect(await times()).toEqual(["20", "10", "10"]);
  server.setTime("2026-03-09T00:00:00Z");
  expect(await times()).toEqual([undefined, undefined, "10"]);
});

test("tables order by speed and efficiency too, and filter out wins with flags", async () => {
  const [quick, careful] = [new Client(server), new Client(server)];
  await careful.win(900_000);
  const tab = await quick.begin();
  for (let batch = 0; batch < 5; batch++) await tab.send(...Array(200).fill(`flag:${server.minesOf(tab.id)[0]}`));
  await tab.finish(15_000);
  const order = async (query) => rowsIn((await quick.get(`/scores?${query}`)).html).map((row) => row[2]);
  expect(await order("by=speed")).toEqual(["15.000 s", "900.000 s"]);
  expect(await order("by=efficiency")).toEqual(["900.000 s", "15.000 s"]);
  expect(await order("flags=none")).toEqual(["900.000 s"]);
  expect((await careful.win(16_000)).answer.text).toMatch(
    /Your best, by 884.000 s.*Best 16.000 s, rank 2. Next to beat: 15.000 s./,
  );
});

test("a result makes one comparison, with the player's best", async () => {
  const client = new Client(server);
  const comparisons = [];
  for (const ms of [20_000, 22_500, 19_200, 19_200]) {
    comparisons.push((await client.win(ms)).answer.root.querySelector(".comparison").text);
  }
  expect(comparisons).toEqual([
    "Your best, and rank 1",
    "2.500 s off your best",
    "Your best, by 0.800 s",
    "Level with your best",
  ]);
});
