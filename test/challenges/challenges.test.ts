import { beforeEach, expect, test } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { boardPath } from "../support/boards.ts";
import { challengeOf } from "../support/challenges.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { roomOfGame } from "../support/rooms.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

test("friends get the sender's board from its first cell, and their first attempts go in its table", async () => {
  const [sender, quick, unlucky, helped] = Array.from({ length: 4 }, () => new Client(server));
  for (const [name, client] of Object.entries({ sender, quick, unlucky, helped })) await client.post("/name", { name });
  const sent = await sender.begin();
  const opening = sent.cells;
  expect((await sender.post(`${sent.path}/challenge`)).status).toBe(409);
  await sent.finish(30_000);
  expect((await quick.post(`${sent.path}/challenge`)).status).toBe(403);
  const link = await challengeOf(sent);
  expect(await challengeOf(sent)).toBe(link);

  const attempt = await unlucky.open(link);
  await attempt.send(`open:${server.minesOf(sent.id)[0]}`);
  expect(attempt.cells).toEqual(opening);
  await attempt.lose();
  expect((await unlucky.win(9000, `/?again=${attempt.id}`)).answer.text).toContain("Beat sender's 30.0 s not ranked");
  await quick.win(20_000, link);
  const hinted = await helped.begin(link);
  await hinted.send("hint:0");
  await hinted.finish(10_000);

  const { html } = await unlucky.get(link);
  expect(rowsIn(html).map((row) => row.join(" "))).toEqual([
    "1 quick 20.000 s",
    "2 sender sender 30.000 s",
    "3 helped 10.000 s, unranked",
    expect.stringMatching(/^4 unlucky you \d+% cleared$/),
  ]);
  expect(html).toContain(`${sent.path}/replay`);
  expect(rowsIn((await quick.get("/scores?level=beginner")).html).map((row) => row[1])).toEqual(["sender"]);
  expect((await new Client(server).get(`${sent.path}/board.mbf`)).status).toBe(200);
});

test("until a visitor has finished, the challenge's pages lead to no finished game, and attempts are sealed", async () => {
  const sent = await new Client(server).win(30_000);
  const link = await challengeOf(sent);
  const finished = await new Client(server).win(20_000, link);
  const visitor = new Client(server);
  const pages = [await visitor.get(link)];
  const own = await visitor.begin(link);
  for (const path of [link, own.path, `${own.path}/share`]) pages.push(await visitor.get(path));
  for (const { html } of pages)
    expect(html).not.toMatch(new RegExp(`${sent.id}|${finished.id}|/players/|/replay|\\.mbf|board=`));

  const sealed = await visitor.open(finished.path);
  expect([new Set(sealed.cells), sealed.answer.html.includes(sent.id)]).toEqual([new Set(["hidden"]), false]);
  for (const part of ["review", "replay", "board.mbf", "replay.rawvf", "events"]) {
    expect((await visitor.get(`${finished.path}/${part}`)).status).toBe(403);
  }
  expect((await visitor.post(`${own.path}/invitation`)).status).toBe(409);
});

test("a challenge from a game lost on its first click starts on a safe cell, and outlives its sender", async () => {
  const sent = await new Client(server).open(boardPath("*.*."));
  await sent.send("open:0");
  const link = await challengeOf(sent);
  const attempt = await new Client(server).open(link);
  await attempt.send("open:0");
  expect(attempt.cells).toEqual(["hidden", "2", "hidden", "hidden"]);
  await sent.client.post("/me/delete", { confirm: "yes" });
  expect((await attempt.finish(1000)).text).toContain("You won");
  await attempt.client.post("/me/delete", { confirm: "yes" });
  expect(server.count("boards")).toBe(0);
});

test("an open daily board cannot be sent as a challenge", async () => {
  const tab = await new Client(server).win(60_000, "/daily");
  expect((await tab.client.post(`${tab.path}/challenge`)).status).toBe(403);
});

test("pruning gives nobody a second first attempt", async () => {
  const attempt = await new Client(server).begin(await challengeOf(await new Client(server).win(30_000)));
  server.advance(400 * DAY_MS);
  await server.prune();
  expect(server.stored(attempt.id).status).toBe("playing");
});

const pollOf = (answer) => answer.attribute("#challenge-poll", "hx-get");

test("a table's poll is empty until the table changes, leads to no game, and ends with its challenge", async () => {
  const sent = await new Client(server).win(30_000);
  const link = await challengeOf(sent);
  const visitor = new Client(server);
  let poll = pollOf(await visitor.get(link));
  expect((await visitor.get(poll)).status).toBe(204);

  const friend = await new Client(server).win(20_000, link);
  for (const name of ["Ann", "Bo"]) {
    await friend.client.post("/name", { name });
    const answer = await visitor.get(poll);
    expect(rowsIn(answer.html)[0]).toEqual(["1", name, "20.000 s"]);
    expect(answer.html).not.toMatch(new RegExp(`${sent.id}|${friend.id}`));
    poll = pollOf(answer);
    expect((await visitor.get(poll)).status).toBe(204);
  }

  for (const { client } of [sent, friend]) await client.post("/me/delete", { confirm: "yes" });
  const gone = await visitor.get(poll);
  expect([gone.status, pollOf(gone), gone.text.trim()]).toEqual([404, undefined, "This challenge no longer exists."]);
});

test("whoever is in the table under a generated name is asked for one, once on a page", async () => {
  const formsOn = async (client, path) => (await client.get(path)).root.querySelectorAll("#name").length;
  const sent = await new Client(server).win(30_000);
  const link = await challengeOf(sent);
  const attempt = await new Client(server).begin(link);
  expect(await formsOn(attempt.client, link)).toBe(0);
  expect((await attempt.lose()).attribute("#share [name=back]", "value")).toBe(attempt.path);
  for (const { client, path } of [sent, attempt]) {
    for (const page of [link, path]) expect(await formsOn(client, page)).toBe(1);
  }
  await attempt.client.post("/name", { name: "Ann" });
  expect(await formsOn(attempt.client, link)).toBe(0);
});

test("whoever has played on the sender's board is told so, and their win is unranked", async () => {
  const [host, seated, left, practised, stranger] = Array.from({ length: 5 }, () => new Client(server));
  const sent = await host.begin();
  await host.post(`${sent.path}/invitation`);
  const [invitation] = /\/join\/\w+/.exec((await host.get(sent.path)).html);
  for (const guest of [seated, left]) await guest.post(invitation, { name: "" });
  await left.post(await roomOfGame(left, sent.path), { me: "leave" });
  await host.post(sent.path, { cell: server.minesOf(sent.id)[0], tool: "open" });
  const link = await challengeOf(sent);
  await practised.begin(`/?again=${sent.id}`);
  await stranger.begin();

  const isTold = async (client) => (await client.get(link)).text.includes("played this board before");
  for (const client of [seated, left, practised, stranger]) {
    const knew = client !== stranger;
    expect(await isTold(client)).toBe(knew);
    const { answer } = await client.win(20_000, link);
    expect(answer.root.querySelector("tr[aria-current] a").text).toBe(knew ? "20.000 s, unranked" : "20.000 s");
    expect(await isTold(client)).toBe(knew);
  }
  await stranger.begin(`/?again=${sent.id}`);
  expect([await isTold(stranger), await isTold(host)]).toEqual([false, false]);
});

test("a challenge from a held win says why it has no time to beat, until the win is released", async () => {
  const sent = await new Client(server).win(9000);
  const link = await challengeOf(sent);
  const seenBy = async (client) => (await client.get(link)).root.querySelector("#challenge-table").text;
  server.sqlite.exec("update scores set held = 1");
  expect(await seenBy(new Client(server))).toContain("The sender's time is still being checked");
  expect((await sent.client.get(`${link}/table`)).text).toContain("once it has been checked");
  server.sqlite.exec("update scores set hidden = 1");
  expect(await seenBy(new Client(server))).toContain("No time to beat yet");
  server.sqlite.exec("update scores set held = 0, hidden = 0");
  expect(await seenBy(new Client(server))).toMatch(/^(?!.*checked).*9.000 s/);
});
