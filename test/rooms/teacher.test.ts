import { beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client, textIn } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer();
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

async function move(client, path) {
  server.advance(LIMITS.countdownMs);
  const tab = await client.open(path);
  await tab.send(tab.safeMoves()[0]);
  return tab;
}

test("a stand-in starts and ends the match's rounds, and can do nothing else", async () => {
  const { path, clients } = await roomOf(server, 3);
  const [teacher, pupil] = clients;
  await teacher.post(path, { round: "start", level: "expert", rounds: 2, me: "watch" });
  await move(pupil, path);
  server.advance(LIMITS.hostAwayMs);
  expect((await pupil.post(path, { round: "end" })).status).toBe(303);
  const page = await pupil.get(path);
  expect(textIn(page, "#duties h2")).toBe("You stand in for the host");
  expect(page.html).not.toMatch(/name="(remove|host|door|points|title|level|rounds)"/);
  const starts = [{ rounds: 1 }, { level: "beginner" }, { play: "together" }].map((each) => ({
    round: "start",
    ...each,
  }));
  const others = [
    { remove: 3 },
    { host: 2 },
    { door: "close" },
    { points: "reset" },
    { title: "Ours" },
    { plan: "keep" },
  ];
  for (const fields of [...starts, ...others])
    expect((await pupil.post(path, { ...fields, ask: "yes" })).status, JSON.stringify(fields)).toBe(403);

  await pupil.press(path, "[value=start]");
  expect((await move(pupil, path)).cells).toHaveLength(480);
  await pupil.post(path, { round: "end" });
  expect([(await pupil.post(path, { round: "start" })).status, textIn(await teacher.get(path), "#lead")]).toEqual([
    403,
    "P1 wins with 2 points!",
  ]);
});

test("the large view starts what the host chose on the room's page, with the host watching", async () => {
  const { path, clients } = await roomOf(server, 2);
  const [teacher, pupil] = clients;
  const { location } = await teacher.press(path, "[name=plan]", {
    level: "pocket",
    mode: "hard",
    rounds: 1,
    minutes: 2,
  });
  expect(textIn(await pupil.get(path), "h1")).toMatch(/Race · Pocket$/);
  await teacher.press(location, "[value=start]");
  expect(server.stored((await move(pupil, path)).id)).toMatchObject({ width: 10, height: 16, mode: "hard" });
  expect([server.count("games"), (await teacher.get(location)).text]).toEqual([
    1,
    expect.stringContaining("Round 1 of 1 · 2:00 left"),
  ]);

  expect((await teacher.press(location, "#end-sheet [value=end]")).location).toBe(location);
  const final = await teacher.get(location);
  expect([rowsIn(final.html), final.attribute("[download]", "href")]).toEqual([
    [["1", "P1", expect.stringMatching(/^\d+% · \+1$/), "1"]],
    `${path}/results.csv`,
  ]);
});

test("a round in which nobody moved is played again", async () => {
  const { path, clients } = await roomOf(server, 2, { level: "expert" });
  await clients[0].post(path, { round: "start", rounds: 1 });
  server.advance(LIMITS.countdownMs);
  await clients[0].post(path, { round: "end" });
  expect((await clients[0].get(path)).text).toMatch(/this round does not count.*Start round 1/);
});

test("a question has an address, which leads back to the room once it is answered", async () => {
  const { path, clients } = await roomOf(server, 2);
  const [teacher, pupil] = clients;
  const { location } = await teacher.post(path, { remove: 2, ask: "yes" });
  expect((await pupil.get(location)).location).toBe(path);
  await teacher.press(location, "form.page button");
  expect((await teacher.get(location)).location).toBe(path);
  const told = await pupil.get(path);
  expect([textIn(told, "h1"), told.text.includes("did not work")]).toEqual([
    "The host has removed you from this room.",
    false,
  ]);
});

test("a member's other pages lead back to the room, and call them once to each round", async () => {
  const { path, clients } = await roomOf(server, 2, { level: "expert" });
  const [teacher, pupil] = clients;
  await teacher.post(path, { round: "start" });
  const tab = await move(pupil, path);
  await teacher.post(path, { round: "end" });
  const review = await pupil.get(`${tab.path}/review`);
  const poll = review.attribute("#call [data-poll]", "hx-get");
  expect([review.attribute("#to-room", "href"), textIn(review, "#call")]).toEqual([path, ""]);
  for (let minute = 0; minute < 15; minute++) {
    server.advance(60_000);
    expect((await pupil.get(poll)).status).toBe(204);
  }
  await server.restart();
  await pupil.get(poll);
  await teacher.post(path, { round: "start" });
  expect([server.count("games"), (await pupil.get(poll)).attribute(".primary", "href")]).toEqual([4, path]);
  const help = await pupil.get("/help");
  await pupil.get(help.attribute("#call button", "hx-get"));
  expect([textIn(help, "#call p"), textIn(await pupil.get("/help"), "#call")]).toEqual([
    expect.stringContaining("A round is starting"),
    "",
  ]);

  await pupil.post(path, { me: "leave" });
  for (const page of [await pupil.get("/help"), await pupil.get(poll), await new Client(server).get(poll)])
    expect(page.html).not.toContain(path);
});

test("a host who raced in the last match only watches the next that they start from the large view", async () => {
  const { path, clients } = await roomOf(server, 2, { level: "expert" });
  await clients[0].post(path, { round: "start", rounds: 1 });
  await move(clients[0], path);
  await clients[0].post(path, { round: "end" });
  await clients[0].press(`${path}/screen`, "[value=start]");
  expect(server.count("games")).toBe(3);
});

test("in the middle of a match, the large view offers both the next round and what the host has chosen since", async () => {
  const { path, clients } = await roomOf(server, 2, { level: "expert" });
  await clients[0].post(path, { round: "start" });
  await move(clients[1], path);
  await clients[0].post(path, { round: "end" });
  await clients[0].press(path, "[name=plan]", { level: "pocket" });
  await clients[0].post(path, { plan: "keep", after: 0, level: "beginner" });
  const page = await clients[0].get(`${path}/screen`);
  expect([page.attribute("[name=level] [selected]", "value"), textIn(page, ".primary")]).toEqual([
    "pocket",
    "Start round 2",
  ]);
});

test("with no script, a racer who has been removed is told so at their next move", async () => {
  const { path, clients } = await roomOf(server, 3, { level: "expert" });
  const [teacher, pupil] = clients;
  await teacher.post(path, { round: "start" });
  const tab = await move(pupil, path);
  await teacher.post(path, { remove: 2 });
  const { location } = await pupil.post(tab.path, { cell: 0 });
  expect((await pupil.get(location)).location).toBe(path);
  expect(textIn(await pupil.get(path), "h1")).toBe("The host has removed you from this room.");
});
