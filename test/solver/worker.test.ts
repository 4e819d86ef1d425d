import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Solver } from "../../src/jobs/solver.ts";
import { LIMITS } from "../../src/rules/limits.ts";

function unrulySolver(options) {
  const solver = new Solver({ workerFile: resolve("test/support/unruly-worker.js"), ...options });
  onTestFinished(() => solver.close());
  return solver;
}

test("a worker that dies is replaced, and the job behind it still runs", async () => {
  const solver = unrulySolver({});
  const [died, waited] = await Promise.allSettled([solver.run("a", "die"), solver.run("a", "echo", 1)]);
  expect([died.status, waited.value, await solver.run("a", "echo", 2)]).toEqual(["rejected", 1, 2]);
});

test("a worker that overruns is replaced", async () => {
  const solver = unrulySolver({ timeoutMs: 2500 });
  await expect(solver.run("a", "spin")).rejects.toThrow("solverBusy");
  expect(await solver.run("a", "echo", 3)).toBe(3);
});

test("a full queue refuses at once, and does not remember the refusal", async () => {
  const solver = unrulySolver({ maxQueue: 4 });
  const jobs = [1, 2, 3, 4].map((number) => solver.runCached("a", String(number), "echo", () => number));
  expect((await Promise.allSettled(jobs)).map(({ value, reason }) => value ?? reason.code)).toEqual([
    1,
    2,
    3,
    "solverBusy",
  ]);
  expect(await solver.runCached("a", "4", "echo", () => 4)).toBe(4);
});

test("addresses take turns, and each one's jobs keep their order", async () => {
  const solver = unrulySolver({});
  await solver.run("a", "echo", "started");
  const done = [];
  const names = ["a1", "a2", "a3", "a4", "b1", "b2", "c1"];
  await Promise.all(names.map(async (name) => done.push(await solver.run(name[0], "echo", name))));
  expect(done.filter((name) => name[0] === "a")).toEqual(["a1", "a2", "a3", "a4"]);
  expect(done.filter((name) => name[0] === "b")).toEqual(["b1", "b2"]);
  expect(done.indexOf("c1")).toBeLessThan(done.indexOf("a3"));
});

test("an address whose jobs never end neither fills the queue nor keeps another waiting", async () => {
  const solver = unrulySolver({ timeoutMs: 60_000 });
  const refused = [];
  for (let job = 0; job < 200; job++) solver.run("a", "spin").catch(({ code }) => refused.push(code));
  const answers = await Promise.all(Array.from({ length: 20 }, (_, job) => solver.run("b", "echo", job)));
  expect(answers).toHaveLength(20);
  expect(refused).toEqual(Array(200 - 1 - LIMITS.solverQueue / 2).fill("solverBusy"));
});

test("a class of 40 can ask at once", async () => {
  const solver = unrulySolver({});
  const pupils = [...Array(40).keys()];
  expect(await Promise.all(pupils.map((pupil) => solver.run("school", "echo", pupil)))).toEqual(pupils);
});

test("jobs are not loaded by require(), during which ending a thread can abort the process", async () => {
  expect(await unrulySolver({}).run("a", "wasRequired")).toBe(false);
});
