import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Intake } from "../../src/web/connections/intake.ts";

test("a rush begins in order, 64 to a turn of the event loop, and a lone request then begins at once", async () => {
  const [intake, begun, counts] = [new Intake(), [], []];
  for (let request = 0; request < 150; request++) {
    const turn = intake.wait();
    if (turn) turn.then(() => begun.push(request));
    else begun.push(request);
  }
  for (let turn = 0; turn < 4; turn++) {
    counts.push(begun.length);
    await setImmediate();
  }
  expect([counts, begun]).toEqual([[64, 128, 150, 150], [...begun.keys()]]);
  expect(intake.wait()).toBeUndefined();
});
