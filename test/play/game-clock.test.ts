import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { startGameClock } from "../../src/services/play/game-clock.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const server = useServer();

function useRealClock() {
  server.deps.gameClock = startGameClock(server.deps.db);
}

function stepTimeOfDay(ms) {
  const now = Date.now;
  const stepped = vi.spyOn(Date, "now").mockImplementation(() => now() + ms);
  onTestFinished(() => stepped.mockRestore());
}

/** Wins slowly enough to be ranked, and checks that the time is no less than what passed. */
async function winAround(disturb) {
  useRealClock();
  const tab = await new Client(server).begin();
  const begun = performance.now();
  await setTimeout(4000);
  disturb();
  const passed = performance.now() - begun;
  await tab.finish(0);
  return { ...server.stored(tab.id), passed, text: tab.answer.text };
}

test.each([-3000, 3_600_000])("a step of %i ms and a restart of the server change no time", async (ms) => {
  const { elapsedMs, passed, unranked } = await winAround(() => {
    stepTimeOfDay(ms);
    // Other systems cannot tell a restart from a reboot.
    if (process.platform === "linux") useRealClock();
  });
  expect(elapsedMs).toBeGreaterThanOrEqual(Math.floor(passed));
  expect([elapsedMs < 3_600_000, unranked]).toEqual([true, null]);
});

test("a win across a reboot is unranked and says why, and the next game is ranked", async () => {
  const { unranked, text } = await winAround(() => {
    server.sqlite.exec("update clock set boot = 'earlier'");
    stepTimeOfDay(-60_000);
    useRealClock();
  });
  expect([unranked, text]).toEqual(["interrupted", expect.stringContaining("clock was interrupted")]);
  expect((await winAround(() => {})).unranked).toBe(null);
});
