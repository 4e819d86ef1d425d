import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { check, fixed, inScratchFolder, LIMITS_ON, median, percentile, verdict, withServer } from "./measure.ts";
import { pacedPlayers } from "./paced-players.ts";

const DELAY_MS = 100;
const LOAD = { players: 200, rate: 2, warmUpMs: 5000 };
// On the slow disk the WAL restarts about every 90 seconds, and that run must include that.
const [USUAL_RUN_MS, SLOW_RUN_MS] = [30_000, 110_000];

function run(file, delayMs, measuredMs) {
  const log = file(`${delayMs}.syncs`);
  const env = { ...LIMITS_ON, LD_PRELOAD: file("slow-sync.so"), SYNC_DELAY_MS: String(delayMs), SYNC_LOG: log };
  const play = async (server) => {
    const atStart = statSync(log).size;
    let walBytes = 0;
    const watch = setInterval(() => {
      walBytes = Math.max(walBytes, statSync(`${server.databasePath}-wal`).size);
    }, 100);
    const { times, errors } = await pacedPlayers(server, { ...LOAD, measuredMs });
    clearInterval(watch);
    const syncs = [...readFileSync(log, "utf8").slice(atStart)];
    const [slowest, longest] = [percentile(times, 0.99), percentile(times, 1)];
    console.log(
      `${delayMs} ms a sync: ${times.length} moves, median ${fixed(median(times))} ms, 99th percentile ${fixed(slowest)} ms,`,
      `longest ${fixed(longest)} ms, ${syncs.length} syncs, WAL up to ${fixed(walBytes / 2 ** 20)} MB,`,
      `peak memory ${fixed(server.memoryMb("VmHWM"))} MB`,
    );
    check(syncs.length > 0 && longest >= delayMs, "No move met a delayed sync, so the run shows nothing.");
    // The server rests for a second between syncs of the WAL, and a checkpoint adds a few.
    verdict("mean time between syncs", (LOAD.warmUpMs + measuredMs) / syncs.length, { atMost: 1250, unit: " ms" });
    verdict("errors", errors, { atMost: 0, unit: "" });
    verdict("syncs on the main thread", syncs.filter((thread) => thread === "m").length, { atMost: 0, unit: "" });
    return slowest;
  };
  return withServer(file(`${delayMs}.db`), play, { env });
}

export default function slowDisk() {
  if (process.platform !== "linux") return console.log("This benchmark needs Linux, and a C compiler.");
  return inScratchFolder(async (file) => {
    execFileSync("cc", ["-shared", "-fPIC", "-o", file("slow-sync.so"), "test/bench/slow-sync.c"]);
    const [usual, slow] = [await run(file, 0, USUAL_RUN_MS), await run(file, DELAY_MS, SLOW_RUN_MS)];
    verdict("99th-percentile move, slow disk against usual", slow / usual, { atMost: 2 });
  });
}
