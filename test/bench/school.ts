import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../src/rules/limits.ts";
import { boardReader, storedCounts } from "../support/load.ts";
import { ARRIVING_MS, freePlay, lesson, ROUNDS } from "./lesson.ts";
import {
  check,
  fixed,
  inScratchFolder,
  LIMITS_ON,
  median,
  percentile,
  spread,
  verdict,
  withServer,
} from "./measure.ts";

const RUNS = 2;
/** Longer than a minute, the window in which new games are counted. */
const FREE_PLAY_SECONDS = 65;

async function restarts(server) {
  const record = { refusals: 0, restartTimes: [] };
  await Promise.all([1, 2, 3].map(() => freePlay(server, record, FREE_PLAY_SECONDS)));
  const { refusals, restartTimes } = record;
  check(storedCounts(server.databasePath).moves === restartTimes.length, "A new game was not stored");
  verdict(`refusals of ${restartTimes.length} restarts`, refusals, { atMost: 0, unit: "" });
  // A server can also hold a class back without refusing it.
  verdict("the furthest that a pupil fell behind", Math.max(...restartTimes) / 1000, { atMost: 2, unit: " s" });
}

/** All the classes begin each round at the same moment, which is the worst case. */
async function school(server, classes) {
  const record = { refusals: 0, times: [], boards: [], reader: boardReader(server.databasePath) };
  const allHaveJoined = sleep(ARRIVING_MS + 2000);
  await Promise.all(Array.from({ length: classes }, (_, number) => lesson(server, number, record, allHaveJoined)));
  const { refusals, times, boards, reader } = record;
  // The games' clock was set by the time of day when this server made its file.
  const lateMs = boards.map(({ id, at }) => at - reader.layoutOf(id).clock_zero);
  reader.close();
  check(boards.length === classes * LIMITS.raceSize * ROUNDS, `Only ${boards.length} boards arrived`);
  // Each game has an opening and a stop. A racer's last move may come after the end, and be dropped.
  const dropped = times.length - (storedCounts(server.databasePath).moves - 2 * boards.length);
  check(dropped >= 0 && dropped < times.length / 20, `${dropped} of ${times.length} answered moves were not stored`);
  const result = { refusals, latestMs: Math.max(...lateMs), moveMs: percentile(times, 0.95) };
  console.log(
    `${classes * LIMITS.raceSize} pupils, ${times.length} moves: 95th percentile ${fixed(result.moveMs)} ms,`,
    `latest board ${fixed(result.latestMs)} ms, ${refusals} refusals, ${fixed(server.memoryMb("VmHWM"))} MB`,
  );
  return result;
}

export default function schools() {
  return inScratchFolder(async (file) => {
    await withServer(file("restarts.db"), restarts, { env: LIMITS_ON });
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const withClasses = (classes) =>
        withServer(file(`${run}-${classes}.db`), (server) => school(server, classes), { env: LIMITS_ON });
      const [three, one] = [await withClasses(3), await withClasses(1)];
      runs.push({ ...three, refusals: three.refusals + one.refusals, ratio: three.moveMs / one.moveMs });
    }
    const [ratios, latest] = [runs.map(({ ratio }) => ratio), runs.map(({ latestMs }) => latestMs)];
    verdict("refusals", Math.max(...runs.map(({ refusals }) => refusals)), { atMost: 0, unit: "" });
    verdict(`the latest board after a start (${spread(latest)})`, Math.max(...latest), { atMost: 500, unit: " ms" });
    verdict(`95th-percentile move, three classes against one (${spread(ratios)})`, median(ratios), { atMost: 3 });
  });
}
