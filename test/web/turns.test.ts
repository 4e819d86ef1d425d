import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { TURNS } from "../../src/rules/limits.ts";
import { Turns } from "../../src/web/turns.ts";
import { TestServer } from "../support/server.ts";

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
  const ask = (address, ms, { isSaved = false, isMove = isSaved } = {}) =>
    turns
      .take(
        address,
        async () => {
          if (isSaved) await setImmediate();
          [now, lap] = [now + ms, lap + ms];
          done.push(address);
        },
        isMove,
      )
      .catch((refusal) => refused.push(refusal));
  const wait = async (ms) => {
    now += ms;
    vi.advanceTimersByTime(ms);
    for (let turn = 0; turn < 20; turn++) await setImmediate();
  };
  return { ask, wait, done, refused, count: (address) => done.filter((each) => each === address).length };
}

test.each([false, true])("a burst does not run in front of another's move (work put off: %s)", async (isSaved) => {
  const { ask, wait, done } = bench();
  for (let request = 0; request < 50; request++) ask("greedy", 20, { isSaved });
  await ask("player", 0.3);
  expect(done.indexOf("player")).toBeLessThanOrEqual(1);
  await wait(0);
  expect(done.length).toBeLessThan(6);
});

test("a costly address gets a hundredth of the time while others play, and past that a 429", async () => {
  const { ask, wait, count, refused } = bench();
  const play = async (forMs) => {
    for (let ms = 0; ms < forMs; ms += 100) await ask("player", 0.3).then(() => wait(100));
  };
  for (let request = 0; request < 150; request++) ask("greedy", 20);
  await play(100);
  expect(refused.length).toBeGreaterThanOrEqual(150 - 1 - TURNS.waiting);
  await play(5000);
  expect(count("greedy") + refused.length).toBeGreaterThanOrEqual(150 - TURNS.waitingInLongRest);
  const early = count("greedy");
  for (let second = 0; second < 10; second++) {
    for (let request = 0; request < 10; request++) ask("greedy", 20);
    await play(1000);
  }
  expect(count("greedy") - early).toBeGreaterThan(0);
  expect((count("greedy") - early) * 20).toBeLessThanOrEqual(10_000 / 100);
  expect(refused.every(({ code, retrySeconds }) => code === "addressTooCostly" && retrySeconds >= 1)).toBe(true);
});

test("cheap pages from one address get its share of the time, and its moves are not held to that", async () => {
  const { ask, wait, count } = bench();
  await ask("player", 0.3);
  for (let request = 0; request < 100; request++) ask("pages", 2);
  for (let request = 0; request < 100; request++) ask("moves", 2, { isMove: true });
  for (let turn = 0; turn < 10; turn++) await wait(0);
  expect(count("moves")).toBe(100);
  // The moves took 200 ms, and the pages themselves some more.
  const passedMs = 200 + 2 * count("pages");
  expect(2 * count("pages")).toBeLessThanOrEqual(TURNS.pageBurstMs + TURNS.pageShare * passedMs + 2);
  for (let turn = 0; turn < 10; turn++) await wait(100);
  expect(count("pages")).toBe(100);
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

test.each([
  ["an ordinary core", 4, 2],
  ["a core that it nearly fills", 14, 6],
])("a class of 40 that does nothing but restart is never refused, on %s", async (_, pageMs, gameMs) => {
  const { ask, wait, count, refused } = bench();
  for (let pupil = 0; pupil < 40; pupil++) {
    (async () => {
      for (let restart = 0; restart < 3; restart++) {
        await ask("school", pageMs);
        await ask("school", gameMs, { isSaved: true });
      }
    })();
  }
  while (count("school") + refused.length < 240) await ask("other", 0.3).then(() => wait(50));
  expect(refused).toEqual([]);
});

test.each([
  ["on", 150 - 1 - TURNS.waiting],
  ["off", 0],
])("with RATE_LIMIT=%s, %i of a burst of 150 pages are told to come back", async (setting, expected) => {
  const server = await new TestServer({ RATE_LIMIT: setting }).start();
  onTestFinished(() => server.dispose());
  const answers = await Promise.all(Array.from({ length: 150 }, () => server.app.request("/import")));
  const refused = answers.filter(({ status }) => status !== 200);
  expect(refused).toHaveLength(expected);
  for (const answer of refused) {
    expect([answer.status, answer.headers.get("Retry-After")]).toEqual([429, "1"]);
    expect(await answer.text()).toContain("more than its share");
  }
});
