import { beforeEach, expect, test } from "vitest";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client, textIn } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { ownerOf } from "../support/owner.ts";
import { roomOf } from "../support/rooms.ts";
import { rowsIn } from "../support/tables.ts";

const server = useServer({ RATE_LIMIT: "off" });
beforeEach(() => server.setTime("2026-03-04T10:00:00Z"));

async function office(count, fields = {}) {
  const room = await roomOf(server, count, fields);
  await room.clients[0].post(room.path, { title: "Office" });
  return room;
}

test("a host names a room under the rules for names, and a blank takes the name away", async () => {
  const { path, clients } = await roomOf(server, 2);
  const [host, guest] = clients;
  expect((await guest.post(path, { title: "Mine" })).status).toBe(403);
  for (const title of ["admin", "x".repeat(25), "a\u202eb"]) {
    const refused = await host.post(path, { title });
    expect([refused.status, refused.attribute("[name=title]", "value")]).toEqual([400, title]);
  }
  await host.post(path, { title: " <b>7B</b> " });
  expect(textIn(await guest.get(path), "h1")).toBe("<b>7B</b>");
  const invitation = await new Client(server).get(path);
  expect(invitation.text).toMatch(/P0 invites you to play Minesweeper in <b>7B<\/b>.*Members see .* your daily/);
  await host.post(path, { title: " " });
  expect(textIn(await guest.get(path), "h1")).toMatch(/^Room /);
});

test("the owner resets a name, which the room cannot take again until that is undone, or refuses a word in it", async () => {
  const { path, clients } = await office(1);
  const [owner, heading] = [await ownerOf(server), async () => textIn(await clients[0].get(path), "h1")];
  const { location } = await owner.press("/admin/rooms?name=offi", "[value=resetTitle]");
  expect([await heading(), (await clients[0].post(path, { title: "0ffice" })).status]).toEqual([
    expect.stringMatching(/^Room /),
    400,
  ]);
  expect((await owner.get(location)).text).toContain("Reset room's name · Office");
  await owner.press(location, ".callout button");
  expect(await heading()).toBe("Office");
  await owner.post("/admin/site", { words: "office" });
  expect(await heading()).toMatch(/^Room /);
});

test("members see each other's daily, week and bests, with no way to today's board, and nobody else does", async () => {
  const { path, clients } = await office(4);
  await clients[3].win(70_000, "/daily");
  server.advance(7 * DAY_MS);
  await clients[1].win(61_204, "/daily");
  await new Client(server).win(50_000, "/daily");
  const { answer, path: won } = await clients[0].win(74_950, "/daily");
  expect([textIn(answer, "#in-room"), answer.attribute("#in-room", "href")]).toEqual([
    "Office: Place 2 of 2",
    `${path}/table`,
  ]);
  await (await clients[2].begin("/daily")).lose();
  await clients[2].win(9000);

  const table = (of) => clients[3].get(`${path}/table?of=${of}`);
  expect(rowsIn((await table("today")).html)).toEqual([
    ["1", "P1", "61.204 s"],
    ["2", "P0", "74.950 s"],
    ["", "P2", "Tried"],
    ["", "P3 you", "Not yet"],
  ]);
  for (const page of [await table("today"), await table("week"), await clients[3].get(path)])
    expect(page.html).not.toContain("/games/");
  expect(textIn(await table("week"), "#last-winner")).toBe("Last week's winner: P3, with 1 win");
  expect(rowsIn((await table("bests")).html)).toEqual([["1", "P2", "9.000 s", "Race"]]);
  expect((await clients[0].get("/rooms")).text).toContain("Office 3 of 4 have played today Rank 2");
  expect([(await new Client(server).get(`${path}/table`)).status, (await table("all")).status]).toEqual([403, 400]);
  expect((await clients[1].get(won)).root.querySelector("#in-room")).toBeNull();
});

test("a named room lasts while a member plays, and nobody gives way in it", async () => {
  const { path, clients } = await office(1 + LIMITS.raceSize);
  server.advance(DAY_MS);
  expect((await new Client(server).post(path, { name: "New" })).status).toBe(409);
  for (let visit = 0; visit < 3; visit++) {
    server.advance((LIMITS.idleRoomDays - 5) * DAY_MS);
    await clients[7].begin();
    await server.prune();
  }
  expect(server.count("members")).toBe(1 + LIMITS.raceSize);
  await server.restart();
  server.advance((LIMITS.idleRoomDays + 1) * DAY_MS);
  await server.prune();
  expect(server.count("rooms")).toBe(0);
});

test("a named room shares a board among those who are here, seats a latecomer, and goes back to its table", async () => {
  const { path, clients } = await office(12);
  server.advance(LIMITS.memberAwayMs);
  for (const client of clients.slice(0, 7)) await client.get(path);
  await clients[0].post(path, { round: "start", play: "together", level: "expert" });
  expect(["members", "seats"].map(server.count)).toEqual([12, 7]);
  expect((await clients[10].get(path)).text).toContain("Others are playing a board together");
  await clients[10].press(path, "#duties .primary");
  expect((await (await clients[10].open(path)).send("open:0")).status).toBe(200);
  expect((await clients[11].press(path, "#duties .primary")).status).toBe(409);
  expect([(await new Client(server).post(path, { name: "New" })).status, server.count("seats")]).toEqual([303, 8]);

  server.advance(LIMITS.roomRestMs);
  await clients[11].press(path, "#duties .primary");
  await (await clients[11].open(path)).lose();
  server.advance(LIMITS.roomRestMs);
  const page = await clients[0].get(path);
  expect([page.root.querySelector("#grid"), textIn(page, "#today h2")]).toEqual([null, "Today's daily"]);
});

test("a room keeps its members when the owner resets its name", async () => {
  const { path, clients } = await office(12);
  await (await ownerOf(server)).press("/admin/rooms", "[value=resetTitle]");
  server.advance(DAY_MS);
  await clients[0].post(path, { round: "start", play: "together" });
  expect(server.count("members")).toBe(12);
});
