import { expect, onTestFinished, test, vi } from "vitest";
import { BUDGET } from "../../src/rules/limits.ts";
import { WaitingLines } from "../../src/services/waiting-lines.ts";
import { Client } from "../support/client.ts";
import { useServer, withLimits } from "../support/fixtures.ts";

const server = useServer();

/** Only the test moves it. */
function stoppedClock() {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  return (ms) => vi.advanceTimersByTime(ms);
}

/** The tests' own requests have no socket, and so all come from this one address. */
function useUpBudget() {
  for (let spent = 0; spent < 2 * BUDGET.mostMs; spent += BUDGET.mostChargedMs)
    server.deps.lines.charge("", BUDGET.mostChargedMs);
}

test("one address's burst does not go in front of another's page", async () => {
  const [lines, done] = [new WaitingLines(true), []];
  const ask = (address) => lines.wait(address).then(() => done.push(address));
  await Promise.all([...Array(50).fill("greedy"), "other"].map(ask));
  expect(done.indexOf("other")).toBe(1);
});

test("a budget is spent by the work that follows a wait, refills at its share, and forgives one long stall", async () => {
  const [pass, lines] = [stoppedClock(), new WaitingLines(true)];
  const work = (ms) => lines.wait("a").then(() => pass(ms));
  await work(10_000);
  let pages = 0;
  for (; await lines.wait("a").then(() => lines.hasBudget("a")); pages++) await work(40);
  // Each spends 40 ms, and earns 10 meanwhile.
  expect(pages).toBe(49);
  expect(lines.hasBudget("b")).toBe(true);
  pass(200);
  expect(lines.hasBudget("a")).toBe(true);
});

test("with the limits off, no budget runs out", () => {
  const lines = new WaitingLines(false);
  for (let page = 0; page < 100; page++) lines.charge("a", 50);
  expect(lines.hasBudget("a")).toBe(true);
});

test("a move does not wait for the pages of its own address", async () => {
  const tab = await new Client(server).begin();
  let pages = 0;
  const crowd = Array.from({ length: 120 }, () =>
    new Client(server).get("/help").then(({ status }) => ++pages && status),
  );
  expect((await tab.post("flag:80")).status).toBe(200);
  expect(pages).toBeLessThan(30);
  expect(new Set(await Promise.all(crowd))).toEqual(new Set([200]));
});

test("past its budget an address is told to come back for pages and large boards, and its ordinary moves go on", async () => {
  const client = new Client(server);
  const [expert, large] = [await client.begin("/?level=expert"), await client.begin("/?width=50&height=50&mines=600")];
  const practice = await client.open(`/?again=${(await client.win(30_000)).id}`);
  const pass = stoppedClock();
  useUpBudget();
  expect((await practice.post("flag:0")).status).toBe(200);
  for (const refused of [await client.get("/help"), await large.post("flag:2499")]) {
    expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "1"]);
    expect(refused.text).toContain("more than its share");
  }
  expect((await expert.post("flag:479")).status).toBe(200);
  expect(server.stored(large.id).version).toBe(1);
  pass((2 * BUDGET.mostMs) / BUDGET.share);
  expect((await client.get("/help")).status).toBe(200);
});

test("past the longest line, the rest of a burst are told to come back", async () => {
  withLimits(BUDGET, { waiting: 10 });
  const answers = await Promise.all(Array.from({ length: 15 }, () => server.app.request("/help")));
  expect(answers.map(({ status }) => status)).toEqual([...Array(10).fill(200), ...Array(5).fill(429)]);
});
