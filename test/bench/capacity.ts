import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { filledDatabase } from "./filled.ts";
import { fixed, inScratchFolder, LIMITS_ON, median, percentile, verdict, withServer } from "./measure.ts";
import { pacedPlayers } from "./paced-players.ts";

async function thousandPlayers(server) {
  const { times, errors, wins } = await pacedPlayers(server, { players: 1000, warmUpMs: 20_000, measuredMs: 90_000 });
  const [middle, slowest, peakMb] = [median(times), percentile(times, 0.99), server.memoryMb("VmHWM")];
  console.log(`${times.length} moves and ${wins} wins, median ${fixed(middle)} ms`);
  verdict("errors", errors, { atMost: 0, unit: "" });
  verdict("99th percentile", slowest, { atMost: 50, unit: " ms" });
  verdict("peak resident memory", peakMb, { atMost: 200, unit: " MB" });
  return { middle, peakMb };
}

export default function capacity() {
  return inScratchFolder(async (file) => {
    const sizes = [100_000, 1_000_000];
    for (const games of sizes) filledDatabase(file(`${games}.db`), games, { wholeGames: true }).$client.close();
    // Or the server would wait behind those gigabytes at its first sync.
    spawnSync("sync");
    const runs = [];
    for (const games of sizes) {
      console.log(`With ${games} stored games (${fixed(statSync(file(`${games}.db`)).size / 2 ** 20)} MB):`);
      runs.push(await withServer(file(`${games}.db`), thousandPlayers, { env: LIMITS_ON }));
    }
    verdict("median move time, larger against smaller", runs[1].middle / runs[0].middle, { atMost: 1.3 });
    console.log(`peak memory, larger against smaller: ${fixed(runs[1].peakMb / runs[0].peakMb)}×`);
  });
}
