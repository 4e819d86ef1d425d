import { expect, onTestFinished, test } from "vitest";
import { useBrowser, useServer } from "../support/fixtures.ts";
import { startProxy } from "../support/proxy.ts";
import { playRecorded } from "../support/recorded-game.ts";
import { readReference } from "../support/reference.ts";

const server = useServer();
const visit = useBrowser();

// They play in real time. `npm run bench -- real-games` plays all 16.
const aFew = readReference("real-games.jsonl").filter(({ id }) => /^g0[2568]/.test(id));

test.each(aFew)("$id, as mouse events over a 300 ms link, ends as recorded", { timeout: 120_000 }, async (game) => {
  const link = await startProxy(server.url, 300);
  onTestFinished(link.close);
  expect((await playRecorded(await visit(link.url), link.url, game)).result).toBe(game.result);
});
