import { expect, test } from "vitest";
import { boardPath } from "../support/boards.ts";
import { Client, statesIn } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

async function recordedGame() {
  server.setTime("2026-03-04T10:00:00Z");
  const tab = await new Client(server).open(boardPath("*.*.*.*."));
  const positions = [tab.cells];
  for (const [ms, move] of [
    [0, "open:1"],
    [2000, "flag:0"],
    [500, "open:3"],
    [86_400_000, "open:4"],
  ]) {
    expect((await tab.client.get(`/games/${tab.id}/replay`)).status).toBe(tab.id ? 409 : 404);
    server.advance(ms);
    await tab.send(move);
    positions.push(tab.cells);
  }
  return { tab, positions };
}

test("each step is the position that was played, with its move marked", async () => {
  const { tab, positions } = await recordedGame();
  const steps = await Promise.all(
    positions.map((_, step) => new Client(server).open(`${tab.path}/replay?step=${step}`)),
  );
  expect(steps.map(({ cells }) => cells)).toEqual(positions);
  expect(steps.map(({ answer }) => answer.attribute("[data-note=move]", "value"))).toEqual([
    undefined,
    "1",
    "0",
    "3",
    "4",
  ]);
  expect((await tab.client.get(`${tab.path}/replay?step=5`)).text).toContain("0–4");
});

test("playback keeps the recorded pace at its speed, catches up when late, and cuts a long wait short", async () => {
  const { tab } = await recordedGame();
  let next = `${tab.path}/replay?step=0&speed=2&play=start`;
  const frameAfter = async (ms) => {
    server.advance(ms);
    const { html, text } = await tab.client.get(next, { "hx-request": "true" });
    next = /hx-get="([^"]+)"/.exec(html)?.[1].replaceAll("&amp;", "&");
    return [/Move (\d)/.exec(text)[1], /delay:(\d+)ms/.exec(html)?.[1], statesIn(html).size];
  };
  expect(await frameAfter(0)).toEqual(["1", "1000", 8]);
  expect(await frameAfter(900)).toEqual(["1", "100", 1]);
  expect((await tab.client.get(next, { "hx-request": "true" })).text).toContain("at 0.000 s");
  expect(await frameAfter(400)).toEqual(["3", "1000", 3]);
  expect(await frameAfter(15_000)).toEqual(["4", undefined, 4]);
});
