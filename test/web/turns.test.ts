import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { TURNS } from "../../src/rules/limits.ts";
import { Turns } from "../../src/web/turns.ts";

/** Turns on a clock that moves only when a request works or the test waits. */
function bench() {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  let [now, lap] = [0, 0];
  const stopwatch = () => {
    const ms = lap;
    lap = 0;
    return ms;
  };
  const turns = new Turns(stopwatch, () => now);
  const [done, refused] = [[], []];
  const ask = (address, ms, { isSaved = false } = {}) =>
    turns
      .take(address, async () => {
        if (isSaved) await setImmediate();
        [now, lap] = [now + ms, lap + ms];
        done.push(address);
      })
      .catch((refusal) => refused.push(refusal));
  const wait = async (ms) => {
    now += ms;
    vi.advanceTimersByTime(ms);
    for (let turn = 0; turn < 100; turn++) await setImmediate();
  };
  return { ask, wait, done, refused, count: (address) => done.filter((each) => each === address).length };
}

test.each([false, true])("a burst does not run in front of another's move (work put off: %s)", async (isSaved) => {
  const { ask, wait, done } = bench();
  for (let request = 0; request < 50; request++) ask("greedy", 20, { isSaved });
  await ask("player", 0.3);
  expect(done.indexOf("player")).toBeLessThanOrEqual(1);
  await wait(0);
  expect(done.length).toBeLessThan(16);
});

test("a costly address gets its share while others play, and the rest of its requests a 429", async () => {
  const { ask, wait, count, refused } = bench();
  for (let request = 0; request < 150; request++) ask("greedy", 10);
  await ask("player", 0.3);
  await wait(0);
  const [onCredit, atOnce] = [count("greedy"), refused.length];
  expect(atOnce).toBe(150 - 1 - TURNS.waiting);
  for (let ms = 0; ms <= TURNS.waitMs; ms += 100) await ask("player", 0.3).then(() => wait(100));
  expect(count("greedy") - onCredit).toBeGreaterThan(3);
  expect((count("greedy") - onCredit) * (10 - TURNS.allowanceMs)).toBeLessThan(TURNS.waitMs / 100);
  expect(count("greedy") + refused.length).toBe(150);
  expect(refused.every(({ code, retrySeconds }) => code === "addressTooCostly" && retrySeconds >= 1)).toBe(true);
});

test("an address that is alone never rests", async () => {
  const { ask, count } = bench();
  await Promise.all(Array.from({ length: 50 }, () => ask("alone", 40)));
  expect(count("alone")).toBe(50);
});

test("one long stall costs nobody a rest", async () => {
  const { ask, count } = bench();
  for (const [address, ms] of Object.entries({ other: 1, player: 900 })) await ask(address, ms);
  await ask("player", 1);
  expect(count("player")).toBe(2);
});

test("a class of 40 that restarts every second on a slow core never rests", async () => {
  const { ask, count, refused } = bench();
  const pupil = async () => {
    for (const ms of [8, 3, 1.5, 1.5, 1.5, 1.5, 1.5]) await ask("school", ms, { isSaved: ms < 8 });
  };
  for (let second = 0; second < 10; second++) {
    await ask("other", 1);
    await Promise.all(Array.from({ length: 40 }, pupil));
  }
  expect([count("school"), refused]).toEqual([2800, []]);
});
