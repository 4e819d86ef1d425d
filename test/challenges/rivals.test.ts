import { beforeEach, expect, test } from "vitest";
import { actOnPlayers, actOnScores } from "../../src/services/admin/moderation.ts";
import { holdUnchecked } from "../../src/services/scores/holds.ts";
import { boardPath } from "../support/boards.ts";
import { challengeFrom, challengeOf } from "../support/challenges.ts";
import { Client, textIn } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

const rivalIn = (answer) => answer.attribute("[data-rival]", "data-rival");

async function named(name) {
  const client = new Client(server);
  await client.post("/name", { name });
  return client;
}

/** Opens one of ten safe cells each second, none of which is a zero. */
async function steadyWin(client, board) {
  const tab = await client.open(boardPath(board));
  await tab.send("open:1");
  while (tab.status === "playing") {
    server.advance(1000);
    await tab.send(tab.safeMoves()[0]);
  }
  return tab;
}
const TEN = "*...* *.*.* .*.*. *.*.*";

test("the rival's bar is the share of safe cells that they had opened by now, and stands still in a pause", async () => {
  const { id } = await steadyWin(await named("Ana"), TEN);
  const ben = new Client(server);
  const tab = await ben.open(`/?rival=${id}`);
  expect([textIn(tab.answer, "h1"), rivalIn(tab.answer)]).toEqual(["Beat Ana's 9.0 s not ranked", "0"]);
  expect([new Set(tab.cells), tab.answer.attribute("#rival", "data-pace")]).toEqual([new Set(["hidden"]), undefined]);
  expect(rivalIn(await tab.send("open:1"))).toBe("10");
  server.advance(3500);
  const answer = await tab.send("open:2");
  expect([rivalIn(answer), answer.attribute("#own-bar", "value")]).toEqual(["40", "20"]);
  expect((await tab.send("pause:0")).attribute("#own-bar", "value")).toBe("20");
  server.advance(60_000);
  expect(rivalIn(await ben.get(tab.path))).toBe("40");
  expect(rivalIn(await new Client(server).get(tab.path))).toBeUndefined();
  await ben.post("/settings", { hideClock: "on" });
  expect((await ben.get(tab.path)).html).not.toMatch(/data-rival|data-pace|<progress/);
});

test("a result is compared with the rival, and starting over keeps them", async () => {
  const { id, client: ana } = await steadyWin(await named("Ana"), TEN);
  const said = async (client, path, ms) => {
    const tab = await client.open(path);
    await tab.send("open:1");
    server.advance(ms);
    const answer = await tab.send(...tab.safeMoves());
    return [tab.id, `${textIn(answer, ".outcome h2")} ${textIn(answer, ".comparison")}`];
  };
  const ben = new Client(server);
  const [slow, behind] = await said(ben, `/?rival=${id}`, 12_900);
  expect(behind).toBe("You cleared it! Ana was 3.9 s faster");
  expect((await said(ben, `/?again=${slow}`, 8950))[1]).toBe("You won! 0.050 s faster than Ana");
  expect((await said(ana, `/?again=${id}`, 7000))[1]).toBe("You won! 2.0 s faster than before");
  expect((await said(ben, `/?again=${id}`, 7000))[1]).toContain("this was practice");
});

test("two boards that look the same give the same pages, with a rival too", async () => {
  const [ana, ben, seen] = [await named("Ana"), await named("Ben"), []];
  for (const board of [TEN, "*...* *.*.* *.*.* .*.*."]) {
    const { id } = await steadyWin(ana, board);
    const tab = await ben.open(`/?rival=${id}`);
    const [draft, { key }] = [tab.answer, tab.fields];
    const answers = [draft, await tab.send("open:1")];
    server.advance(2500);
    answers.push(await tab.send("open:2"), await tab.send("flag:19"), await ben.get(tab.path));
    seen.push(answers.map(({ html }) => html.replace(new RegExp([id, tab.id, key].join("|"), "g"), "ID")));
    await ben.post(`${tab.path}/dismiss`);
  }
  expect(seen[0].join()).toContain('data-rival="30"');
  expect(seen[0]).toEqual(seen[1]);
});

test("every row of a level's table can be raced, and a lost, held, hidden or sealed game is nobody's rival", async () => {
  const wins = [];
  for (const name of ["Ana", "Mei", "Omar"]) wins.push(await (await named(name)).win(20_000 + wins.length));
  const ben = new Client(server);
  const links = (await ben.get("/scores?level=beginner")).root.querySelectorAll("tbody .to-race a");
  expect(links.map(({ attributes }) => attributes.href)).toEqual(wins.map(({ id }) => `/?rival=${id}`));
  const racing = await ben.begin(`/?rival=${wins[0].id}`);

  const mark = server.sqlite.prepare("update scores set signals = 'unchecked' where game_id = ? returning id");
  await holdUnchecked(server.deps, mark.get(server.stored(wins[0].id).id).id, "luck");
  await actOnScores(server.deps, "hide", [wins[1].id]);
  const omar = server.sqlite.prepare("select public_id from players where name = 'Omar'").pluck().get();
  await actOnPlayers(server.deps, "hidePlayer", [omar]);
  const [lost, daily] = [await ben.begin(), await (await named("Sven")).win(80_000, "/daily")];
  await lost.lose();
  const statuses = [...wins, lost, daily].map(async ({ id }) => (await ben.get(`/?rival=${id}`)).status);
  expect(await Promise.all(statuses)).toEqual([409, 409, 409, 409, 403]);
  for (const page of [await ben.get(racing.path), await wins[0].client.get(`/?again=${wins[0].id}`)])
    expect(page.html).not.toMatch(/data-rival|Beat /);
  expect((await racing.send("unmark:80")).root.querySelector("#rival").innerHTML).toBe("");
  expect((await racing.finish(5000)).text).toContain("this was practice");
});

test("a challenge says whose time to beat, gives a newcomer the rule, and comes first in Share", async () => {
  const ana = await named("Ana");
  const sent = await ana.win(18_900);
  const page = await new Client(server).get(await challengeOf(sent));
  expect([page.attribute('[property="og:title"]', "content"), textIn(page, "h1"), textIn(page, "#rule")]).toEqual([
    "Beat Ana's 18.9 s · Minesweeper (Beginner)",
    "Beat Ana's 18.9 s",
    expect.stringContaining("A number counts"),
  ]);
  expect((await ana.get(sent.path)).attribute("#share-sheet input", "id")).toBe("challenge-link");

  const lost = await ana.begin();
  await lost.lose();
  const tab = await new Client(server).open(await challengeOf(lost));
  expect(textIn(tab.answer, "h1")).toMatch(/^Ana cleared \d+%. Can you finish\?$/);
});

test("one that is sent back is a fresh board, which hands over its link once it is won", async () => {
  const [ana, ben] = [await named("Ana"), await named("Ben")];
  const played = await ben.win(22_800, await challengeFrom(ana, 18_900));
  const lost = await ben.begin(played.answer.attribute(".outcome .primary", "href"));
  expect(server.minesOf(lost.id)).not.toEqual(server.minesOf(played.id));
  const { root } = await lost.lose();
  expect(root.querySelector("#reply-link")).toBeNull();
  const reply = await ben.win(15_000, root.querySelector("[data-restart]").attributes.href);
  const { pathname } = new URL(reply.answer.attribute("#reply-link", "value"));
  expect(textIn(await ana.get(pathname), "h1")).toBe("Beat Ben's 15.0 s");
  expect(reply.answer.attribute("#face", "href")).not.toContain("reply");
  expect((await ana.get(reply.path)).html).not.toContain(pathname);
});

test("Friends lists what was sent and played, and marks a new result once", async () => {
  const [ana, ben, mei] = [await named("Ana"), await named("Ben"), await named("Mei")];
  const [first, second] = [await challengeFrom(ana, 18_900), await challengeFrom(ana, 41_600)];
  const hasDot = async (client) => (await client.get("/learn")).root.querySelector(".masthead .dot") !== null;
  const listOf = async (client) =>
    (await client.get("/rooms")).root
      .querySelectorAll("#challenges li")
      .map(({ text }) => text.replace(" · Beginner · No-guess", "").trim());
  await mei.begin(second);
  expect([await hasDot(ana), await listOf(mei)]).toEqual([false, ["Finish your game Beginner · No-guess"]]);
  await ben.win(17_200, first);
  expect([await hasDot(ana), await hasDot(ben)]).toEqual([true, false]);
  const untried = "Nobody has finished your challenge 41.6 s";
  expect(await listOf(ana)).toEqual(["Ben beat you 18.9 s against 17.2 s New", untried]);
  expect([await hasDot(ana), await listOf(ana)]).toEqual([false, [untried, "Ben beat you 18.9 s against 17.2 s"]]);
  expect(await listOf(ben)).toEqual(["You beat Ana 17.2 s against 18.9 s"]);

  await ben.win(50_000, second);
  await ana.post("/me/delete", { confirm: "yes" });
  await server.prune();
  expect([await listOf(ben), rivalIn(await mei.get(second))]).toEqual([
    ["Challenge 50.0 s", "Challenge 17.2 s"],
    undefined,
  ]);
});

test("a challenge's result agrees with its table when one of the wins had a hint", async () => {
  const said = ({ answer }) => `${textIn(answer, ".outcome h2")} ${textIn(answer, ".comparison")}`;
  const hintedWin = async (client, ms, path?) => {
    const tab = await client.begin(path);
    await tab.send("hint:0");
    await tab.finish(ms);
    return tab;
  };
  const [ana, ben] = [await named("Ana"), await named("Ben")];
  expect(said(await hintedWin(ben, 9000, await challengeFrom(ana, 18_900)))).toBe(
    "You cleared it! Not ranked: a hint was used.",
  );
  expect(said(await ben.win(20_000, await challengeOf(await hintedWin(ana, 5000))))).toBe("You won! You beat Ana");
});

test("New names the best result that the sender has not seen, and a tab that is left open does not use it up", async () => {
  const [ana, ben, mei, omar] = await Promise.all(["Ana", "Ben", "Mei", "Omar"].map(named));
  const sent = await ana.win(18_900);
  const link = await challengeOf(sent);
  await ben.win(17_200, link);
  for (const path of [sent.path, `${link}/table`]) expect((await ana.get(path)).text).toContain("Ben");
  expect(textIn(await ana.get("/rooms"), "#challenges li")).toMatch(/^Ben beat you.*New$/);
  await mei.win(30_000, link);
  await omar.win(40_000, link);
  expect(textIn(await ana.get("/rooms"), "#challenges li")).toMatch(/^You beat Mei.*New$/);
});

test("a reply may be played at any level and in any mode", async () => {
  const { root } = await new Client(server).get("/?level=beginner&reply=on");
  const links = root.querySelectorAll(".levels a").map(({ attributes }) => attributes.href);
  expect(links.map((link) => link.endsWith("&reply=on"))).toEqual(Array(7).fill(true));
  expect(root.querySelector("#custom-sheet [name=reply]").attributes.value).toBe("on");
});

test("a race that is over keeps its aim in the heading, for starting over", async () => {
  const { id } = await (await named("Ana")).win(18_900);
  const tab = await new Client(server).begin(`/?rival=${id}`);
  expect(textIn(await tab.lose(), "h1")).toBe("Beat Ana's 18.9 s not ranked");
});

test("two losses at a challenge are compared by how much they cleared", async () => {
  const lost = await (await named("Ana")).open(boardPath(TEN));
  await lost.send("open:1", "open:2");
  await lost.lose();
  const link = await challengeOf(lost);
  const said = [];
  for (const opens of [[1], [1, 2], [1, 2, 3]]) {
    const tab = await new Client(server).open(link);
    await tab.send(...opens.map((cell) => `open:${cell}`));
    said.push(textIn(await tab.lose(), ".comparison"));
  }
  expect(said).toEqual(["Ana beat you", "You and Ana are level", "You beat Ana"]);
});
