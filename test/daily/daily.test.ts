import { beforeEach, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer({ RATE_LIMIT: "off" });
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

const HOUR = 3_600_000;
const tableOf = async (day) => rowsIn((await new Client(server).get(`/daily/${day}/scores`)).html).map((row) => row[2]);

/** The statuses of everything that would show a finished game's mines. */
async function spoilers(client, { path, id }) {
  const paths = [`${path}/review`, `${path}/replay`, `${path}/board.mbf`, `${path}/replay.rawvf`, `/?again=${id}`];
  return [...new Set(await Promise.all(paths.map(async (each) => (await client.get(each)).status)))];
}

test("everyone gets one board from one marked cell, whichever they press, and looking stores nothing", async () => {
  const tabs = await Promise.all([1, 2, 3].map(() => new Client(server).open("/daily")));
  const start = Number(tabs[0].answer.attribute("[data-note=start]", "value"));
  expect(server.count("boards")).toBe(0);
  await Promise.all(tabs.map((tab, index) => tab.send(`open:${index * 100}`)));
  expect([server.count("boards"), tabs[0].cells.length, tabs[0].cells[start]]).toEqual([1, 256, "0"]);
  expect([tabs[1].cells, tabs[2].cells]).toEqual([tabs[0].cells, tabs[0].cells]);

  server.advance(24 * HOUR);
  expect(server.minesOf((await new Client(server).begin("/daily")).id)).not.toEqual(server.minesOf(tabs[0].id));
});

test("a player has one attempt: a second page is sent to it, and its blind clicks open nothing", async () => {
  const client = new Client(server);
  const [first, second] = [await client.open("/daily"), await client.open("/daily")];
  await first.send("open:0");
  for (const mine of server.minesOf(first.id).slice(0, 2)) {
    expect((await second.send(`open:${mine}`)).headers.get("hx-redirect")).toBe(first.path);
  }
  expect((await client.open("/daily")).cells).toEqual(first.cells);
  await first.lose();
  expect([(await client.open("/daily")).status, server.count("games")]).toEqual(["lost", 1]);
});

test("a win goes in the day's own table, with a streak and a line that spoils nothing", async () => {
  const client = new Client(server);
  await client.win(50_000, "/daily");
  server.advance(24 * HOUR);
  const { answer, id } = await client.win(45_210, "/daily");
  const line = answer.attribute("#daily-line", "value");
  expect(line).toBe(
    `Hypermines daily 2026-03-05 · Tricky: 😎 45.210 s (#1 of 1) ⭐⭐ 🔥2 ${server.url}/daily/2026-03-05`,
  );
  expect([await tableOf("2026-03-04"), await tableOf("2026-03-05")]).toEqual([["50.000 s"], ["45.210 s"]]);
  expect((await client.get("/scores?level=intermediate&mode=no-guess")).html).not.toContain(id);
  server.advance(48 * HOUR);
  expect((await client.get("/me")).text).not.toContain("-day streak");
});

test("games on the board, practice included, are hidden from whoever has not finished it, until it closes", async () => {
  const [winner, late, stranger] = [new Client(server), new Client(server), new Client(server)];
  const won = await winner.win(60_000, "/daily");
  const practice = await winner.begin(`/?again=${won.id}`);
  await practice.lose();
  const playing = await late.begin("/daily");
  for (const client of [late, stranger]) {
    for (const tab of [won, practice]) {
      const seen = await client.open(tab.path);
      expect([new Set(seen.cells), await spoilers(client, tab)]).toEqual([new Set(["hidden"]), [403]]);
      expect(seen.answer.text + (await client.get(`${tab.path}/verdict`)).text).not.toMatch(/3BV|risk|mistake/i);
    }
  }
  await playing.lose();
  expect([(await late.open(won.path)).cells, await spoilers(late, won)]).toEqual([won.cells, [200]]);

  server.setTime("2026-03-05T00:59:59Z");
  expect([await spoilers(stranger, won), (await stranger.get("/daily/2026-03-04")).location]).toEqual([
    [403],
    "/daily/2026-03-04/scores",
  ]);
  expect((await stranger.post("/games", { key: "k".repeat(22), pastDaily: "2026-03-04", cell: 0 })).status).toBe(403);
  server.advance(1000);
  expect(await spoilers(stranger, won)).toEqual([200]);
  const again = await stranger.win(60_000, "/daily/2026-03-04");
  expect([again.cells, await tableOf("2026-03-04")]).toEqual([won.cells, ["60.000 s"]]);
});

test("a game that crosses midnight belongs to the day it began, and is unranked if it ends after the hour", async () => {
  server.setTime("2026-03-04T23:59:00Z");
  const [inTime, tooLate] = [await new Client(server).begin("/daily"), await new Client(server).begin("/daily")];
  const notBegun = await new Client(server).open("/daily");
  await inTime.finish(120_000);
  const sentTo = (await notBegun.send("open:0")).headers.get("hx-redirect");
  expect((await tooLate.finish(HOUR)).text).toContain("the daily board had closed");
  expect([await tableOf("2026-03-04"), await tableOf("2026-03-05")]).toEqual([["120.000 s"], []]);
  expect(server.stored(sentTo.split("/")[2])).toMatchObject({ day: "2026-03-05", status: "ready" });
});

test.each(["2026-03-05", "2026-02-30", "yesterday"])("there is no board for %s", async (day) => {
  const client = new Client(server);
  const posted = await client.post("/games", { key: "k".repeat(22), pastDaily: day, cell: 0 });
  expect([(await client.get(`/daily/${day}`)).status, posted.status, server.count("boards")]).toEqual([404, 404, 0]);
});

const lineOf = (answer) => answer.attribute("#daily-line", "value");
const streakOf = async (client) => /(\d+)-day streak/.exec((await client.get("/me")).text)?.[1];

async function winDays(client, count) {
  const tabs = [];
  for (let day = 0; day < count; day++) {
    tabs.push(await client.win(60_000, "/daily"));
    server.advance(24 * HOUR);
  }
  return tabs;
}

async function takeBackAndWin(tab) {
  await tab.lose();
  expect(tab.answer.text).toContain("the day still counts");
  const again = await tab.client.open(tab.answer.attribute(".outcome .primary", "href"));
  await again.send(tab.safeMoves()[0]);
  await again.finish(60_000);
  return again.answer;
}

test.each([
  ["a paused win", (tab) => tab.send("pause:0", "resume:0").then(() => tab.finish(60_000)), /s \(paused, not ranked\)/],
  ["a hinted win", (tab) => tab.send("hint:0").then(() => tab.finish(60_000)), /💡 \(with a hint, not ranked\)/],
  ["a win that is too fast", (tab) => tab.finish(100), /s \(not ranked\)/],
  ["a loss that is taken back", takeBackAndWin, /cleared on another try/],
])("%s keeps a streak, stays out of the table, and is shared as what it is", async (_, end, line) => {
  const client = new Client(server);
  await winDays(client, 2);
  const answer = await end(await client.begin("/daily"));
  expect(lineOf(answer)).toMatch(new RegExp(`${line.source} ⭐⭐🟢 🔥3 http`));
  expect([answer.root.querySelector(".outcome").text.includes("3-day streak"), await streakOf(client)]).toEqual([
    true,
    "3",
  ]);
  expect(await tableOf("2026-03-06")).toEqual([]);
});

test("a loss ends a streak only when the board closes, and a win after that is too late", async () => {
  const [loser, late] = [new Client(server), new Client(server)];
  for (const client of [loser, late]) await client.win(60_000, "/daily");
  server.setTime("2026-03-05T10:00:00Z");
  const [lost, slow] = [await loser.begin("/daily"), await late.begin("/daily")];
  expect(lineOf(await lost.lose())).toMatch(/💥 \d+% cleared ⭐⬜ http/);
  server.setTime("2026-03-06T00:59:00Z");
  expect(await streakOf(loser)).toBe("1");
  expect(lineOf(await slow.finish(60_000))).toMatch(/s \(late, not ranked\) ⭐⬜ http/);
  await loser.win(60_000, `/?again=${lost.id}`);
  expect([await streakOf(loser), await streakOf(late)]).toEqual([undefined, undefined]);
  expect((await loser.get("/me")).text).toContain("Your longest is 1");
});

test.each(["2026-04", "2019-12", "2026-3", "March"])("the calendar has no month %s", async (month) => {
  expect((await new Client(server).get(`/daily/calendar?month=${month}`)).status).toBe(404);
});

test("the third day of a streak offers to save the secret link, once, and another browser takes that link", async () => {
  const client = new Client(server);
  const tabs = await winDays(client, 4);
  expect(tabs.map(({ answer }) => answer.html.includes("link-offer"))).toEqual([false, false, true, false]);
  const fields = tabs[2].answer.root
    .querySelectorAll("#link-offer input")
    .map(({ attributes }) => [attributes.name, attributes.value]);
  const saved = await client.post("/me/link", Object.fromEntries(fields));
  expect([saved.html.includes('class="qr"'), (await client.get(tabs[2].path)).html.includes("link-offer")]).toEqual([
    true,
    false,
  ]);

  const phone = new Client(server);
  for (const path of ["/", "/me"]) expect((await phone.get(path)).html).toContain('href="/identity"');
  expect((await client.get("/")).html).not.toContain('href="/identity"');
  const refused = await phone.post("/identity", { link: `${server.url}/me` });
  expect([refused.status, refused.attribute("#link", "value")]).toEqual([400, `${server.url}/me`]);
  const { location } = await phone.post("/identity", {
    link: ` my link: ${saved.attribute("#secret-link", "value")}. `,
  });
  await phone.post(location);
  expect(await streakOf(phone)).toBe("4");
});

test("an old day's line carries the streak of that day", async () => {
  const client = new Client(server);
  const tabs = await winDays(client, 3);
  server.advance(100 * HOUR);
  const lines = await Promise.all(tabs.map(async ({ path }) => lineOf(await client.get(path))));
  expect(lines.map((line) => /🔥(\d)/.exec(line)?.[1])).toEqual([undefined, "2", "3"]);
});

test("the board, its result and its table say how long the day has left", async () => {
  const client = new Client(server);
  server.setTime("2026-03-04T18:47:30Z");
  for (const path of ["/daily", "/daily/2026-03-04/scores"]) {
    expect((await client.get(path)).text).toContain("Next board in 5 h 12 min.");
  }
  expect((await client.win(5 * HOUR, "/daily")).answer.text).toContain("Next board in 12 min");
});

test("in the hour after midnight, every way to the daily leads on to an unfinished game, and the streak waits", async () => {
  const [client, stranger] = [new Client(server), new Client(server)];
  await winDays(client, 1);
  server.setTime("2026-03-05T23:58:00Z");
  const [oldPage, tab] = [await client.open("/daily"), await client.begin("/daily")];
  server.setTime("2026-03-06T00:20:00Z");

  expect((await client.get("/daily/2026-03-05")).location).toBe(tab.path);
  expect((await oldPage.send("open:0")).headers.get("hx-redirect")).toBe(tab.path);
  expect((await client.get("/daily")).attribute(".banner a", "href")).toBe(tab.path);
  expect((await client.get("/")).html).toContain('href="/daily/2026-03-05"');
  expect((await client.get("/daily/2026-03-05/scores")).text).toContain("Finish your game");
  expect([await streakOf(client), server.count("games")]).toEqual(["1", 2]);

  const table = await stranger.get("/daily/2026-03-05/scores");
  expect([table.attribute(".primary", "href"), table.text]).toEqual([
    "/daily",
    expect.stringContaining("closes in 40 min"),
  ]);
  expect((await stranger.get(tab.path)).text).toContain("hidden until it closes");

  expect([lineOf(await tab.finish(60_000)), await streakOf(client)]).toEqual([expect.stringContaining("🔥2"), "2"]);
  expect((await client.get("/daily")).attribute(".banner a", "href")).toBeUndefined();
  expect((await client.get("/daily/2026-03-05")).status).toBe(200);
});

test("a lost board is offered until it closes, and is not called missed before then", async () => {
  const client = new Client(server);
  server.setTime("2026-03-04T23:55:00Z");
  const tab = await client.begin("/daily");
  await tab.lose();
  const label = async () => (await client.get("/daily/calendar")).attribute('[data-day="2026-03-04"] a', "aria-label");
  server.setTime("2026-03-05T00:05:00Z");
  expect((await client.get("/daily")).attribute(".banner a", "href")).toBe(tab.path);
  expect((await client.get("/daily/2026-03-04")).location).toBe(tab.path);
  expect(await label()).toContain("Not cleared yet");
  server.setTime("2026-03-05T01:05:00Z");
  expect((await client.get("/daily")).attribute(".banner a", "href")).toBeUndefined();
  expect(await label()).toContain("Missed");
});
