import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";
import { arrive } from "../support/live-page.ts";
import { roomOf } from "../support/rooms.ts";

const server = useServer();

async function links() {
  const { path, clients } = await roomOf(server, 1);
  const [invitation] = /\/join\/\w+/.exec((await clients[0].get(path)).html);
  const game = (await clients[0].win(9000)).path;
  await clients[0].post(`${game}/challenge`);
  const [challenge] = /\/challenges\/\w+/.exec((await clients[0].get(game)).html);
  return { room: path, invitation, game, challenge };
}

test("an address with a sentence's punctuation after it, or in capitals, leads to its page", async () => {
  const { room, invitation, game, challenge } = await links();
  const visitor = new Client(server);
  const pages = ["/rooms", "/daily", "/learn/flags", "/?level=expert", room, invitation, `${game}/replay`];
  for (const path of [...pages, game, challenge]) {
    const typed = [".", ",", ").", "!", "/", "。", "”", "…"].map((end) => path + end);
    if (!path.includes("?"))
      typed.push(
        `${path}，快来`,
        path.replace(/\/[a-z]+/, (word) => word.toUpperCase()),
      );
    for (const each of typed) {
      const reached = await arrive(visitor, encodeURI(each));
      expect([reached.path, reached.answer.status], each).toEqual([path, 200]);
    }
  }
});

test("an address that is simply wrong is still not found, and leads to no other site", async () => {
  const visitor = new Client(server);
  for (const path of ["/Nowhere/", "/rooms/screen", "/rooms/bcdfgh/Foo.", "//other.example/", "/games/nothing."]) {
    const reached = await arrive(visitor, path);
    expect([reached.answer.status, reached.path.startsWith("//")], path).toEqual([404, false]);
  }
});

test("the box for a code takes any link that a friend may have sent", async () => {
  const { room, ...others } = await links();
  const leadsTo = async (typed) => (await new Client(server).get(`/rooms?code=${encodeURIComponent(typed)}`)).location;
  for (const path of [room, ...Object.values(others)]) {
    expect(await leadsTo(`Come and play (https://mines.example${path}).`)).toBe(path);
  }
  const [first, second] = room.slice(-6).match(/.../g);
  const loose = [
    `${room}/screen`,
    `${room}，ok`,
    `/rooms/${first}-${second}`,
    `/rooms/${first} ${second}`,
    `/${first}${second}`,
  ];
  for (const path of loose) expect(await leadsTo(`mines.example${path}`), path).toBe(room);
});
