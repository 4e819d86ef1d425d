import { expect, test, vi } from "vitest";
import { BUDGET, LIMITS } from "../../src/rules/limits.ts";
import { boardPath } from "../support/boards.ts";
import { Client, statesIn } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";
import { listen } from "../support/stream.ts";

// With this, pages go through a socket, as streams do, and so come from the same address.
const server = useServer({ TRUST_PROXY: "127.0.0.1" });
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

test("a stream gives the whole board, then only what changes, and ends with the game", async () => {
  const tab = await new Client(server).begin();
  const stream = await listen(new Client(server), tab.path);
  await until(() => expect(stream.cells()).toEqual(tab.cells));
  await tab.send(`flag:${server.minesOf(tab.id)[0]}`);
  await until(() => expect(stream.cells()).toEqual(tab.cells));
  expect(stream.messages.map((message) => statesIn(message).size)).toEqual([81, 1]);

  await tab.send("pause:0");
  await until(() => expect(new Set(stream.cells())).toEqual(new Set(["hidden"])));
  await tab.send("resume:0");
  await tab.lose();
  await until(() => expect([stream.cells(), stream.response.complete, server.hub.size]).toEqual([tab.cells, true, 0]));
});

test("two games that look the same give the same stream, with no hint in it", async () => {
  server.setTime("2026-03-04T10:00:00Z");
  const [seen, player] = [[], new Client(server)];
  for (const board of ["*... .... ..**", "..*. ...* *..."]) {
    const tab = await player.open(boardPath(board));
    await tab.send("open:1");
    const stream = await listen(new Client(server), tab.path);
    for (const [index, move] of ["flag:0", "hint:0", "chord:9"].entries()) {
      await until(() => expect(stream.messages).toHaveLength(index + 1));
      await tab.send(move);
    }
    await until(() => expect(stream.messages).toHaveLength(4));
    seen.push(stream.messages.join().replaceAll(tab.id, "ID"));
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0]).not.toMatch(/data-risk|data-note|"mine"/);
});

test("only a page that shows other people's moves loads the extension, and offers a refresh", async () => {
  const tab = await new Client(server).begin();
  const [own, watched] = [await tab.client.get(tab.path), await new Client(server).get(tab.path)];
  expect([own, watched].map(({ html }) => /hx-sse\.js/.test(html))).toEqual([false, true]);
  expect(watched.html).toContain(`<noscript><a class="button" href="${tab.path}">Refresh`);
});

test("nothing queues up for a watcher who stops reading, and they then get the whole board", async () => {
  // So many whole boards in a row are more than any address may ask for.
  withLimits(BUDGET, { share: 10 });
  const tab = await new Client(server).begin("/?width=100&height=100&mines=3000");
  const [slow, quick] = [await listen(new Client(server), tab.path), await listen(new Client(server), tab.path)];
  slow.response.pause();
  // Each of these is a whole board of over a megabyte: far more, in all, than the sockets can hold.
  for (let round = 1; round <= 30; round++) {
    await tab.send(round % 2 ? "pause:0" : "resume:0");
    await until(() => expect(quick.messages.at(-1)).toContain(`name="version" value="${round + 1}"`));
  }
  await tab.send(`flag:${server.minesOf(tab.id)[0]}`);
  slow.response.resume();
  await until(() => expect(slow.messages.at(-1)).toContain('name="version" value="32"'));
  expect(slow.cells()).toEqual(tab.cells);
  expect(slow.messages.length).toBeLessThan(20);
});

test.each([
  ["streamsPerGame", 503, "Too many people are watching live (the limit is 2)"],
  ["streams", 503, "Too many people are watching live (the limit is 2)"],
  ["streamsPerAddress", 429, "too many live games open (the limit is 2)"],
])("past %s a stream is refused, until one closes", async (limit, status, message) => {
  withLimits(LIMITS, { [limit]: 2 });
  const { path } = await new Client(server).begin();
  const watcher = new Client(server);
  const streams = [await listen(watcher, path), await listen(watcher, path)];
  expect(await watcher.get(`${path}/events`)).toMatchObject({ status, text: expect.stringContaining(message) });
  streams[0].close();
  await until(() => expect(server.hub.size).toBe(1));
  expect((await listen(watcher, path)).status).toBe(200);
});

test("an attempt at the daily board has no stream for someone who has not finished it", async () => {
  const tab = await new Client(server).begin("/daily");
  expect((await new Client(server).get(`${tab.path}/events`)).status).toBe(403);
});

test("a stream that arrives as the server stops is ended at once", async () => {
  const tab = await new Client(server).begin();
  server.hub.close();
  expect((await new Client(server).get(`${tab.path}/events`)).status).toBe(200);
  expect(server.hub.size).toBe(0);
});
