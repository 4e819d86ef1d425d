import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useServer } from "../support/fixtures.ts";

const server = useServer();
const music = readFileSync("static/sound/music.wav");
const size = music.length;
const ask = (range, method = "GET") => fetch(`${server.url}/static/sound/music.wav`, { method, headers: { range } });

test.each([
  ["bytes=0-1", 0, 1],
  ["bytes=7-7", 7, 7],
  ["bytes=100-", 100, size - 1],
  [`bytes=100-${"9".repeat(400)}`, 100, size - 1],
  ["bytes=-10", size - 10, size - 1],
  ["bytes=-9999999", 0, size - 1],
])("range %# of a sound is those bytes", async (range, first, last) => {
  const answer = await ask(range);
  expect([answer.status, answer.headers.get("content-range")]).toEqual([206, `bytes ${first}-${last}/${size}`]);
  expect(music.subarray(first, last + 1).equals(await answer.arrayBuffer().then(Buffer.from))).toBe(true);
});

test.each([`bytes=${size}-`, "bytes=5-4", "bytes=-0"])("%s has no bytes, and is told the size", async (range) => {
  const { status, headers } = await ask(range);
  expect([status, headers.get("content-range")]).toEqual([416, `bytes */${size}`]);
});

test.each(["", "bytes=-", "bytes=0-1,5-6", "lines=1-2"])("the range '%s' gets the whole file", async (range) => {
  const answer = await ask(range);
  expect([answer.status, (await answer.arrayBuffer()).byteLength]).toEqual([200, size]);
});

test("HEAD gives a sound's length, and says that ranges are served", async () => {
  const { headers } = await ask("", "HEAD");
  expect([headers.get("content-length"), headers.get("accept-ranges")]).toEqual([String(size), "bytes"]);
});
