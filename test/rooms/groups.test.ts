import { expect, test, vi } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { roomOfGame } from "../support/rooms.ts";
import { listen } from "../support/stream.ts";

const server = useServer();

async function invitationOf(host, path) {
  await host.post(`${path}/invitation`);
  return /\/join\/\w+/.exec((await host.get(path)).html)[0];
}

test("only the invitation gives a seat, by a POST, and a watcher is never shown it", async () => {
  const tab = await new Client(server).begin();
  const [guest, watcher] = [new Client(server), new Client(server)];
  const link = await invitationOf(tab.client, tab.path);
  const stream = await listen(watcher, tab.path);
  const flag = async (client) => (await client.post(tab.path, { cell: 80, tool: "flag" })).status;
  await guest.get(link);
  expect(await flag(guest)).toBe(403);
  expect((await guest.post(link, { name: "Guest" })).location).toBe(tab.path);
  expect([await flag(guest), await flag(watcher)]).toEqual([303, 403]);
  for (const action of ["invitation", "next"]) expect((await watcher.post(`${tab.path}/${action}`)).status).toBe(403);

  await vi.waitFor(() => expect(stream.messages.join()).toContain("Guest"));
  const shown = [
    stream.messages.join(),
    (await watcher.get(tab.path)).html,
    (await watcher.get(`${tab.path}/share`)).html,
  ];
  expect(shown.join()).not.toContain("/join/");
  await tab.client.post(await roomOfGame(tab.client, tab.path), { door: "close" });
  expect([(await watcher.post(link)).status, await flag(guest)]).toEqual([404, 303]);
});

test("eight can play and no more, their simultaneous moves all apply, and the unranked result credits each", async () => {
  const host = await new Client(server).open(boardPath([".".repeat(17), "*".repeat(17)]));
  await host.send("open:16");
  const link = await invitationOf(host.client, host.path);
  const guests = Array.from({ length: 8 }, () => new Client(server));
  for (const [index, guest] of guests.slice(0, 7).entries()) await guest.post(link, { name: `G${index}` });
  expect(await guests[7].post(link, { name: "Refused" })).toMatchObject({
    status: 409,
    text: expect.stringContaining("at most 8"),
  });
  expect(server.count("players")).toBe(8);
  await guests.shift().post(await roomOfGame(host.client, host.path), { me: "leave" });
  expect((await guests[6].post(link, { name: "G7" })).status).toBe(303);

  const tabs = await Promise.all([host.client, ...guests].map((client) => client.open(host.path)));
  await Promise.all(tabs.map((tab, index) => tab.send(`open:${2 * index}`, `open:${2 * index + 1}`)));
  const { text } = await host.client.get(host.path);
  expect(text).toContain("Not ranked: the board was played together");
  expect(
    text
      .match(/opened \d/g)
      .join()
      .replaceAll("opened ", ""),
  ).toBe("3,0,2,2,2,2,2,2,2");
  expect(server.count("scores")).toBe(0);
});

test("two who start the next board at once get the same one, with the group and its invitation", async () => {
  const [host, guest, late] = [new Client(server), new Client(server), new Client(server)];
  const path = (await host.post("/together", { level: "expert" })).location.split("#")[0];
  const link = await invitationOf(host, path);
  await guest.post(link);
  const tab = await guest.open(path);
  await tab.send("open:0");
  await tab.lose();
  const [first, second] = await Promise.all([host, guest].map((client) => client.post(`${path}/next`)));
  expect([second.location, (await late.post(link)).location]).toEqual([first.location, first.location]);
  const next = await guest.open(first.location);
  expect([next.action, next.status, next.cells.length, server.count("games")]).toEqual([
    first.location,
    "ready",
    480,
    2,
  ]);
});

test("a board that the group has left takes no moves, and a next board that was pruned is made again", async () => {
  const host = await new Client(server).open(boardPath("*.*.*."));
  await host.send("open:1");
  await invitationOf(host.client, host.path);
  const left = await host.client.open(host.path);
  await host.client.post(`${host.path}/next`);
  expect((await left.send("open:0")).headers.get("hx-redirect")).toBe(`${host.path}/next`);
  expect(server.stored(host.id).status).toBe("playing");

  server.sqlite.exec("delete from games where status = 'ready'");
  const { location } = await host.client.post(`${host.path}/next`);
  expect((await host.client.open(location)).status).toBe("ready");
});
