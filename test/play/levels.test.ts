import { beforeEach, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";
import { countStops } from "../support/stops.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

function stopsOfGame(id) {
  const { layout, start } = server.stored(id);
  return countStops(layout, start);
}

test("a hard pocket win has its table, its progress, its badge, and its stops in the review", async () => {
  const client = new Client(server);
  const tab = await client.win(90_000, "/?level=pocket&mode=hard");
  const { patterns, deep } = stopsOfGame(tab.id);
  expect([tab.cells.length, patterns >= 4, deep >= 2]).toEqual([160, true, true]);
  expect(tab.answer.text).toContain("Deep thinker");
  expect((await client.get("/scores?level=pocket&mode=hard&period=all")).text).toContain("90.000");
  expect((await client.get("/scores?level=pocket&mode=no-guess&period=all")).text).not.toContain("90.000");
  expect((await client.get("/me/progress")).text).toContain("Pocket");
  expect((await client.get(`${tab.path}/review`)).text).toContain("Where thought was needed");
  expect((await client.get(`${tab.path}/replay.rawvf`)).html).toMatch(/Level: Custom.*Mode: No guess/s);
});

test("a custom game of pocket's size, from before that was a level, stays custom", async () => {
  const client = new Client(server);
  const tab = await client.begin("/?level=pocket");
  await server.write(() => server.sqlite.exec("update games set unranked = 'custom'"));
  await tab.finish(90_000);
  expect(server.count("scores")).toBe(0);
  for (const path of [tab.path, "/me/games?level=custom"])
    expect((await client.get(path)).text).toContain("Custom 10×16/25");
  expect((await client.get("/me/games?level=pocket")).html).not.toContain(tab.path);
});

test.each([
  ["width=5&height=20&mines=15", "at least 8 cells a side"],
  ["width=50&height=50&mines=400", "at most 1,000 in all"],
  ["width=10&height=10&mines=3", "from 12 to 25 mines, not 3"],
])("a hard board of %s is refused, and no-guess is offered", async (size, cause) => {
  const { status, text } = await new Client(server).get(`/?${size}&mode=hard`);
  expect([status, text.includes(cause), text.includes("in no-guess mode")]).toEqual([422, true, true]);
});

test("a custom size and a race can be hard", async () => {
  const client = new Client(server);
  expect(stopsOfGame((await client.begin("/?width=10&height=10&mines=15&mode=hard")).id).deep).toBeGreaterThan(0);
  const room = (await client.post("/rooms", { play: "race" })).location;
  await client.post(room, { round: "start", level: "beginner", mode: "hard" });
  server.advance(5000);
  expect(stopsOfGame((await client.open(room)).id).deep).toBeGreaterThan(0);
});

test.each([
  ["2026-03-03", "Gentle", false],
  ["2026-03-04", "Tricky", false],
  ["2026-03-08", "Hard", true],
])("the daily of %s is %s on its board, its calendar and its line", async (day, grade, isDeep) => {
  server.setTime(`${day}T10:00:00Z`);
  const client = new Client(server);
  expect((await client.get("/daily")).root.querySelector(".heading").text).toContain(grade);
  const tab = await client.win(90_000, "/daily");
  expect(stopsOfGame(tab.id).deep > 0).toBe(isDeep);
  const page = await client.get("/daily");
  expect(page.html).toContain(`daily ${day} · ${grade}:`);
  expect(page.attribute(`[data-day="${day}"]`, "data-grade")).toBe(grade.toLowerCase());

  // A board that was drawn before there were grades claims none.
  await server.write(() => server.sqlite.exec("update boards set grade = null"));
  const old = await client.get("/daily");
  expect([old.html.includes(`daily ${day}:`), old.attribute(`[data-day="${day}"]`, "data-grade")]).toEqual([
    true,
    undefined,
  ]);
});

test.each(["", "/screen"])("a hard match stays hard in its next round, started from the room%s", async (page) => {
  const { path, clients } = await roomOf(server, 2, { level: "beginner", mode: "hard" });
  const [host, guest] = clients;
  await host.post(path, { round: "start", mode: "hard" });
  server.advance(5000);
  await (await guest.open(path)).finish(9000);
  await host.post(path, { round: "end" });
  expect((await host.press(path + page, "[value=start]")).status).toBe(303);
  const { id } = await guest.open(path);
  expect(server.stored(id)).toMatchObject({ mode: "hard", status: "playing" });
});
