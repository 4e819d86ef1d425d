import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Solver } from "../../src/jobs/solver.ts";

function unrulySolver(options) {
  const solver = new Solver({ workerFile: resolve("test/support/unruly-worker.js"), ...options });
  onTestFinished(() => solver.close());
  return solver;
}

test("a worker that dies is replaced, and the job behind it still runs", async () => {
  const solver = unrulySolver({});
  const [died, waited] = await Promise.allSettled([solver.run("die"), solver.run("echo", 1)]);
  expect([died.status, waited.value, await solver.run("echo", 2)]).toEqual(["rejected", 1, 2]);
});

test("a worker that overruns is replaced", async () => {
  const solver = unrulySolver({ timeoutMs: 2500 });
  await expect(solver.run("spin")).rejects.toThrow("solverBusy");
  expect(await solver.run("echo", 3)).toBe(3);
});

test("a full queue refuses at once, and does not remember the refusal", async () => {
  const solver = unrulySolver({ maxQueue: 2 });
  const jobs = [1, 2, 3, 4].map((number) => solver.runCached(String(number), "echo", () => number));
  expect((await Promise.allSettled(jobs)).map(({ value, reason }) => value ?? reason.code)).toEqual([
    1,
    2,
    3,
    "solverBusy",
  ]);
  expect(await solver.runCached("4", "echo", () => 4)).toBe(4);
});
