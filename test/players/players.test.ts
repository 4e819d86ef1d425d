import { beforeEach, expect, test } from "vitest";
import { asText } from "../../src/formats/csv.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

const totalsOf = async (client) => rowsIn((await client.get("/me")).html).find(([name]) => name === "All games");
const linkOf = async (client) => /\/identity\/\w+/.exec((await client.post("/me/link")).html)[0];

test("an abandoned game counts as played, and ends a streak only when the next one starts", async () => {
  const client = new Client(server);
  // In no-guess, so that these custom games are sure to outlast their first click.
  const board = "/?width=30&height=20&mines=150&mode=no-guess";
  await client.win(20_000, board);
  await client.win(20_000, board);
  await client.begin(board);
  expect(await totalsOf(client)).toEqual(["All games", "3", "2", "67%", "2", "2"]);
  await client.win(20_000, board);
  expect(await totalsOf(client)).toEqual(["All games", "4", "3", "75%", "1", "2"]);
  await (await client.begin(board)).lose();
  expect(await totalsOf(client)).toEqual(["All games", "5", "3", "60%", "0", "2"]);
});

test("a player's page has best times, and a chart from the fifth win, and shows others only ranked games", async () => {
  const client = new Client(server);
  const wins = [];
  for (const seconds of [30, 12, 20, 25]) wins.push(await client.win(seconds * 1000));
  const early = await client.get("/me");
  expect([early.root.querySelector(".chart"), early.text]).toEqual([
    null,
    expect.stringContaining("1 more ranked win "),
  ]);
  wins.push(await client.win(18_000));
  const unfinished = await client.begin();
  const { html, text } = await new Client(server).get(/\/players\/\w+/.exec((await client.get("/scores")).html)[0]);
  expect(text).toContain("5 wins Beginner 12.000 s Rank 1");
  expect(
    rowsIn(html)
      .filter((row) => row.length === 2)
      .map((row) => row[1]),
  ).toEqual(["30.000 s", "12.000 s", "20.000 s", "25.000 s", "18.000 s"]);
  expect(html.match(/<circle cx="[\d.]+%"/g)).toHaveLength(5);
  expect([...wins, unfinished].map(({ id }) => html.includes(id))).toEqual([true, true, true, true, true, false]);
  expect(html).not.toContain("/me/delete");
  expect((await client.get("/me")).html).toContain(unfinished.id);
});

test("a secret link moves an identity only by a POST, and revoking it signs the other device out", async () => {
  const [home, phone] = [new Client(server), new Client(server)];
  const tab = await home.begin();
  await phone.post("/name", { name: "Before" });
  const [replaced, link] = [await linkOf(home), await linkOf(home)];
  expect((await phone.get(replaced)).status).toBe(404);
  expect((await phone.get(link)).text).toContain("now plays as Before");
  expect((await phone.open(tab.path)).action).toBe(undefined);
  expect(server.sqlite.serialize().includes(link.split("/")[2])).toBe(false);

  await phone.post(link);
  expect((await phone.open(tab.path)).action).toBe(tab.path);
  await home.post("/me/link/revoke");
  expect([(await phone.open(tab.path)).action, (await home.open(tab.path)).action]).toEqual([undefined, tab.path]);
  expect((await phone.post(link)).status).toBe(404);
});

test("the download has every game, keeps the name as text, and says nothing of an unfinished board", async () => {
  const client = new Client(server);
  const won = await client.win(12_345);
  for (let game = 0; game < 25; game++) await (await client.open("/")).send("flag:0");
  const playing = await client.begin();
  await client.post("/name", { name: '=HYPERLINK("x"),雷' });
  const { html, bytes, headers } = await client.get("/me/games.csv");
  const lines = html.trim().split("\r\n");
  expect([bytes.toString("hex", 0, 3), headers.get("content-type"), lines.length]).toEqual([
    "efbbbf",
    "text/csv; charset=utf-8",
    server.count("games") + 1,
  ]);
  const start = `"'=HYPERLINK(""x""),雷",2026-03-04T10:00:12.345Z,solo,beginner,classic,9,9,10`;
  expect(lines).toContain(`${playing.id},${start},playing,0,,,,,0,`);
  expect(lines.find((line) => line.startsWith(won.id))).toContain(`${start},won,12345,`);
});

test.each([
  ["Ada", "Ada"],
  ["+1", "'+1"],
  ["@a", "'@a"],
  ["＝1", "'＝1"],
  ["007", "'007"],
  ["TRUE", "'TRUE"],
  ["May 4", "'May 4"],
  ["a;=1", "a;'=1"],
])("the name %s is written %s", (name, written) => {
  expect(asText(name)).toBe(written);
});

test("deleting needs a confirmation, leaves nothing of the player, and moves the others up", async () => {
  const [leaver, stayer] = [new Client(server), new Client(server)];
  const won = await leaver.win(10_000);
  await leaver.win(60_000, "/daily");
  await stayer.win(20_000);
  const daily = await stayer.begin("/daily");
  expect((await leaver.post("/me/delete")).status).toBe(400);
  await leaver.post("/me/delete", { confirm: "yes" });

  expect((await stayer.get(won.path)).status).toBe(404);
  expect(rowsIn((await stayer.get("/scores")).html).map((row) => [row[0], row[2]])).toEqual([["1", "20.000 s"]]);
  expect((await daily.finish(70_000)).text).toContain("Rank 1 of 1 on this board");
  await stayer.post("/me/delete", { confirm: "yes" });
  const tables = ["players", "devices", "games", "scores", "bests", "runs", "totals", "attempts", "boards"];
  expect(["badges", "cleared_days", ...tables].map(server.count)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
});

test("a game that friends are invited to leaves the totals, and the streak goes on", async () => {
  const client = new Client(server);
  const board = "/?width=30&height=20&mines=150&mode=no-guess";
  await client.win(20_000, board);
  await client.win(20_000, board);
  const shared = await client.begin(board);
  await client.post(`${shared.path}/invitation`);
  await client.post(`${shared.path}/invitation`);
  await shared.finish(20_000);
  expect(await totalsOf(client)).toEqual(["All games", "2", "2", "100%", "2", "2"]);
  await client.win(20_000, board);
  expect(await totalsOf(client)).toEqual(["All games", "3", "3", "100%", "3", "3"]);
});

test("the download calls a win ranked only if it has a score", async () => {
  const [sender, rival] = [new Client(server), new Client(server)];
  const won = await sender.win(20_000);
  const page = await sender.get((await sender.post(`${won.path}/challenge`)).location);
  const attempt = await rival.open(/\/challenges\/\w+/.exec(page.html)[0]);
  await attempt.send("open:0");
  await attempt.finish(30_000);
  const statusAndRanked = async (client) => {
    const values = (await client.get("/me/games.csv")).html.split("\r\n")[1].split(",");
    return [values[9], values[15]];
  };
  expect(await statusAndRanked(sender)).toEqual(["won", "1"]);
  expect(await statusAndRanked(rival)).toEqual(["won", "0"]);
});
