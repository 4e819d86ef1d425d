import { beforeEach, expect, test } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { actOnPlayers, actOnScores } from "../../src/services/admin/moderation.ts";
import { Client, textOf } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();
// A Wednesday.
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

const overview = (client = new Client(server)) => client.get("/scores");
const latestIn = ({ root }) => root.querySelectorAll(".latest .caption + .caption b").map(({ text }) => text);

async function winners(...seconds) {
  const tabs = [];
  for (const each of seconds) tabs.push(await new Client(server).win(each * 1000));
  return tabs;
}

test("an empty site invites a first game on each level", async () => {
  const { root } = await overview();
  expect(root.querySelectorAll(".top:not(#daily-top) .button").map(({ text }) => text)).toEqual(
    Array(4).fill("Be the first"),
  );
});

test("it shows the top five and the visitor's own place, with the whole table one press away", async () => {
  const { client } = (await winners(11, 12, 13, 14, 15, 16, 17)).at(-1);
  const page = await overview(client);
  expect(rowsIn(page.html).map(([rank, , time]) => `${rank} ${time}`)).toEqual([
    "1 11.000 s",
    "2 12.000 s",
    "3 13.000 s",
    "4 14.000 s",
    "5 15.000 s",
    "7 17.000 s",
  ]);
  expect(rowsIn((await client.get(page.attribute("#daily-top + .top .titled a", "href"))).html)).toHaveLength(7);
});

test("it takes the shortest period that has people in it", async () => {
  await winners(11, 12, 13, 14);
  expect((await overview()).text).toContain("Beginner Classic · Today");
  server.advance(DAY_MS);
  await winners(20);
  expect((await overview()).text).toContain("Beginner Classic · This week");
  server.advance(7 * DAY_MS);
  expect((await overview()).text).toContain("Beginner Classic · All time");
});

test("a stranger sees the fuller mode, and a player the one that they have a place in", async () => {
  for (const _ of [1, 2]) await new Client(server).win(20_000, "/?level=beginner&mode=no-guess");
  const [{ client }] = await winners(30);
  expect((await overview()).text).toContain("Beginner No-guess · Today");
  expect((await overview(client)).text).toContain("Beginner Classic · Today");
});

test("the latest personal bests leave out slower wins, the daily board, and whatever is hidden", async () => {
  const [improver, hiddenScore, hiddenPlayer] = await winners(30, 31, 32);
  await improver.client.win(20_000);
  await improver.client.win(40_000);
  await new Client(server).win(60_000, "/daily");
  expect(latestIn(await overview())).toEqual(["20.000 s", "32.000 s", "31.000 s"]);
  await actOnScores(server.deps, "hide", [hiddenScore.id]);
  const publicId = server.sqlite
    .prepare("select public_id from players where id = ?")
    .pluck()
    .get(server.stored(hiddenPlayer.id).playerId);
  await actOnPlayers(server.deps, "hidePlayer", [publicId]);
  expect(latestIn(await overview())).toEqual(["20.000 s"]);
});

test("a query that is not ours, as a chat app adds, still gives the overview", async () => {
  expect((await new Client(server).get("/scores?utm_source=chat")).text).toContain("All tables");
});

test("it leads with today's daily, and gives each level a mode that has people, the visitor's own level first", async () => {
  const [one, other] = [new Client(server), new Client(server)];
  await one.win(20_000, "/?level=beginner&mode=no-guess");
  await one.win(80_000, "/daily");
  await other.win(90_000, "/?level=intermediate&mode=classic");
  const headings = async (client) =>
    (await overview(client)).root.querySelectorAll(".top .titled").map(({ innerHTML }) => textOf(innerHTML).trim());
  expect(await headings(other)).toEqual([
    "Today's daily Tricky Whole table",
    "Intermediate Classic · Today",
    "Beginner No-guess · Today",
    "Pocket Classic · All time",
    "Expert Classic · All time",
  ]);
  for (const path of ["/scores", "/daily/2026-03-04/scores", "/daily/week", "/daily/calendar"]) {
    const offers = async (client) => (await client.get(path)).text.includes("Play today's board");
    expect([await offers(one), await offers(other)], path).toEqual([false, true]);
  }
});
