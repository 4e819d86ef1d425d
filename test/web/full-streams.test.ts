import { expect, test, vi } from "vitest";
import { LIMITS } from "../../src/rules/limits.ts";
import { Client } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { roomOf } from "../support/rooms.ts";
import { listen, streamOf } from "../support/stream.ts";

// With a proxy to trust, every request comes over a socket, and so from the same address.
const server = useServer({ TRUST_PROXY: "127.0.0.1" });

test.each(["streams", "streamsPerAddress"])("past %s a room's members poll, until a stream closes", async (limit) => {
  withLimits(LIMITS, { [limit]: 1 });
  const [game, { path, clients }] = [await new Client(server).begin(), await roomOf(server, 2)];
  const watching = await listen(new Client(server), game.path);
  for (const member of clients) {
    for (const query of ["", "&poll=on"]) {
      const { status, html } = await member.get((await streamOf(member, path)) + query);
      expect([status, html]).toEqual([200, expect.stringMatching(/P1.*retry: 1000/s)]);
    }
  }
  watching.close();
  await vi.waitUntil(() => server.hub.size === 0, 30_000);
  await listen(clients[0], path);
  expect(server.hub.size).toBe(1);
});

test("polls take no stream's place", async () => {
  withLimits(LIMITS, { streams: 1, streamsPerAddress: 1 });
  const { path } = await new Client(server).begin();
  const answers = await Promise.all([1, 2, 3].map(() => new Client(server).get(`${path}/events?poll=on`)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
});
