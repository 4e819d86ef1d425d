import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { filledDatabase } from "./filled.ts";
import { fixed, inScratchFolder, LIMITS_ON, median, percentile, verdict, withServer } from "./measure.ts";
import { pacedPlayers } from "./paced-players.ts";

const PLAYERS = Number(process.env.PLAYERS ?? 1000);
const STORED_GAMES = Number(process.env.STORED_GAMES ?? 100_000);

async function crowd(server) {
  const { times, errors, wins } = await pacedPlayers(server, {
    players: PLAYERS,
    warmUpMs: 20_000,
    measuredMs: 90_000,
  });
  console.log(`${times.length} moves and ${wins} wins, median ${fixed(median(times))} ms`);
  verdict("errors", errors, { atMost: 0, unit: "" });
  // Each player moves twice a second, so a server that is any slower falls further and further behind.
  verdict("99th percentile, to keep up", percentile(times, 0.99), { atMost: 500, unit: " ms" });
  verdict("peak resident memory", server.memoryMb("VmHWM"), { atMost: 250, unit: " MB" });
}

export default function capacity() {
  return inScratchFolder(async (file) => {
    filledDatabase(file("game.db"), STORED_GAMES, { wholeGames: true }).$client.close();
    // Or the server would wait behind all that at its first sync.
    spawnSync("sync");
    console.log(
      `${PLAYERS} players, with ${STORED_GAMES} stored games (${fixed(statSync(file("game.db")).size / 2 ** 20)} MB):`,
    );
    await withServer(file("game.db"), crowd, { env: LIMITS_ON });
  });
}
