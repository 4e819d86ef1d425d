import { setTimeout } from "node:timers/promises";
import type { Db } from "../../db/database.ts";
import { FREE, write } from "../write.ts";

/** Long work on the database. It yields wherever it may be paused, and others may write during the pause. */
export type Job<Result = void> = Generator<void, Result>;

/** The pause is long enough for a server to take the lock from a command. */
const [SLICE_MS, PAUSE_MS] = [2, 5];

/** Runs a job in short transactions, so that it holds neither the thread nor the write lock for long. A signal ends it between two. */
export async function inSlices<Result>(db: Db, job: Job<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    const step = await write({ db }, FREE, () => {
      const end = performance.now() + SLICE_MS;
      let latest = job.next();
      while (!latest.done && performance.now() < end) latest = job.next();
      return latest;
    });
    if (step.done) return step.value;
    await setTimeout(PAUSE_MS, undefined, { signal });
  }
}
