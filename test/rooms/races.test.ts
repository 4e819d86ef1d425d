import { beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { roomOf, standingsIn } from "../support/rooms.ts";
import { listen } from "../support/stream.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

async function race(count) {
  const { path, clients } = await roomOf(server, count, { level: "intermediate" });
  await clients[0].post(path, { round: "start" });
  server.advance(LIMITS.countdownMs);
  return { path, clients, tabs: await Promise.all(clients.map((client) => client.open(path))) };
}

test("nobody gets a cell before the start, and then all have one opening and one clock", async () => {
  const { path, clients } = await roomOf(server, 2, { level: "expert" });
  await clients[0].post(path, { round: "start" });
  const stream = await listen(clients[1], path);
  const early = await clients[1].open(path);
  const answers = [
    await early.send("open:0", "flag:1"),
    await clients[1].get(`${early.path}/changes`),
    await clients[1].get(early.path),
  ];
  expect(answers.map(({ html }) => html.match(/data-state="hidden"/g).length)).toEqual([480, 480, 480]);
  expect((await clients[1].get(`${early.path}/board.mbf`)).status).toBe(409);
  await until(() => expect(stream.messages.join()).toContain("Starts in"));
  expect(stream.cells()).toEqual([]);

  server.advance(LIMITS.countdownMs);
  const [first, second] = await Promise.all(clients.map((client) => client.open(path)));
  expect(first.cells).toEqual(second.cells);
  expect([first.cells.includes("0"), first.cells.includes("flag"), first.id === second.id]).toEqual([
    true,
    false,
    false,
  ]);
  await first.finish(20_000);
  await second.finish(5000);
  expect(standingsIn(await clients[0].get(path))).toEqual([
    ["1", "P0", "20.000 s", "2"],
    ["2", "P1", "25.000 s", "1"],
  ]);
  expect([server.count("scores"), server.count("totals")]).toEqual([0, 0]);
});

test("a mine is flagged and freezes its player for ten seconds, and there are no hints or pauses", async () => {
  const {
    tabs: [tab],
  } = await race(1);
  const mine = server.minesOf(tab.id)[0];
  const [safe] = tab.safeMoves();
  expect((await tab.send(`open:${mine}`, safe)).text).toContain("frozen for 10 seconds");
  server.advance(LIMITS.freezeMs - 1);
  await tab.send(safe);
  expect([tab.status, tab.states.get(mine), tab.safeMoves()[0]]).toEqual(["playing", "flag", safe]);
  server.advance(1);
  await tab.send(safe);
  expect(tab.safeMoves()).not.toContain(safe);
  for (const control of ["hint", "pause"]) expect((await tab.submit({ control })).status).toBe(409);
  expect((await tab.send("slip:0")).status).toBe(400);
});

test("a rival's cells are sealed until the round is over, even from a finisher, and so is practice on its board", async () => {
  const { path, clients, tabs } = await race(2);
  await tabs[0].finish(9000);
  const practice = await clients[0].open(`/?again=${tabs[0].id}`);
  await practice.send("open:0");
  const peek = async (client, { path }) => [
    /data-state="\d"/.test((await client.get(path)).html),
    (await client.get(`${path}/replay`)).status === 200,
  ];
  const peeks = () => Promise.all([peek(clients[0], tabs[1]), peek(clients[1], tabs[0]), peek(clients[1], practice)]);
  expect((await peeks()).flat()).not.toContain(true);
  expect((await clients[0].get(path)).html).not.toContain(tabs[1].id);
  expect((await clients[0].get(`${tabs[1].path}/events`)).status).toBe(403);

  expect((await clients[0].postAndFollow(path, { round: "end", ask: "yes" })).text).toContain("End the round now?");
  await clients[0].post(path, { round: "end" });
  expect((await peeks()).slice(0, 2).flat()).not.toContain(false);
  expect((await clients[1].get(path)).html).toContain(`${tabs[0].path}/replay`);
  expect((await clients[1].get(`${tabs[1].path}/review`)).status).toBe(200);
});

test("a round ends a stated time after its first finish, across a restart, and points add up", async () => {
  const { path, clients, tabs } = await race(3);
  const late = new Client(server);
  await late.post(path, { name: "Late" });
  expect((await late.get(path)).text).toContain("You can play in the next one");
  await tabs[1].finish(9000);
  await tabs[2].send(tabs[2].safeMoves()[0]);
  await server.restart();
  server.advance(LIMITS.afterFirstFinishMs);
  await tabs[0].send(tabs[0].safeMoves()[0]);
  await until(async () => expect((await late.get(path)).text).toContain("Results of round 1"));
  const points = async () => standingsIn(await late.get(path)).map(([, name, , points]) => `${name} ${points}`);
  expect(await points()).toEqual(["P1 2", "P2 1"]);

  for (let press = 0; press < 2; press++) await clients[0].post(path, { round: "start", after: 1, level: "beginner" });
  server.advance(LIMITS.countdownMs);
  for (const client of [clients[2], late, clients[1], clients[0]]) await (await client.open(path)).finish(1000);
  expect(await points()).toEqual(["P2 5", "Late 3", "P1 4", "P0 1"]);
  await clients[0].post(path, { round: "start", after: 1 });
  expect((await late.get(path)).text).toContain("Results of round 2");
});

test("a race does not wait for someone who has left, or who only watches", async () => {
  const { path, clients } = await roomOf(server, 3);
  await clients[0].post(path, { me: "watch" });
  await clients[0].post(path, { round: "start", level: "expert" });
  server.advance(LIMITS.countdownMs);
  const [winner, leaver] = await Promise.all(clients.slice(1).map((client) => client.open(path)));
  await winner.finish(9000);
  await clients[2].post(path, { me: "leave" });
  expect((await clients[0].get(path)).text).toContain("Results of round 1");
  expect((await leaver.send("open:0")).headers.get("hx-redirect")).toBe(`${leaver.path}/next`);
});

test("a race does not wait for a player who is deleted", async () => {
  const { path, clients, tabs } = await race(2);
  await tabs[0].finish(9000);
  await clients[1].post("/me/delete", { confirm: "yes" });
  expect((await clients[0].get(path)).text).toContain("Results of round 1");
});

test("a race whose racers are all deleted seals no later board", async () => {
  const { clients } = await race(1);
  await clients[0].post("/me/delete", { confirm: "yes" });
  const later = await new Client(server).begin();
  expect((await new Client(server).open(later.path)).cells).toEqual(later.cells);
});
