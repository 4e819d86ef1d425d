import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { boardReader, Connection, gameIdIn, token, winningMoves } from "../support/load.ts";
import { BIN } from "../support/process.ts";
import {
  check,
  fixed,
  inScratchFolder,
  median,
  percentile,
  preloading,
  spread,
  verdict,
  withServer,
} from "./measure.ts";

const ROUNDS = 4;
const MOVES = 120;

/** The times of one expert game's moves, played at about 9 a second before a crowd. */
async function playBefore(server, watchers) {
  const connection = new Connection(server.url);
  const id = gameIdIn(await connection.post("/games", `key=${token()}&level=expert&tab=a&from=0&moves=open:0:0`));
  const path = `/games/${id}`;
  const post = (version, { action, cell }) =>
    connection.post(path, `tab=a&version=${version}&from=${version}&moves=${action}:${cell}:0`);
  const boards = boardReader(server.databasePath);
  const moves = winningMoves(boards.layoutOf(id), 0).slice(0, -1).slice(0, MOVES);
  boards.close();

  const args = ["test/bench/crowd.js", new URL(server.url).port, path, watchers];
  const crowd = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  const gone = once(crowd, "exit");
  await once(crowd.stdout, "data");
  await sleep(500);
  const times = [];
  for (const [index, move] of moves.entries()) {
    // Uneven, so that some moves come while the one before is still being sent out.
    await sleep(10 + 200 * Math.random());
    const began = performance.now();
    const { status } = await post(index + 1, move);
    times.push(performance.now() - began);
    check(status === 200, `A move had status ${status}`);
  }
  const heapMb = await heapOf(server);
  crowd.stdin.write(String(moves.length + 1));
  const arrived = Number(await once(crowd.stdout, "data"));
  check(arrived === Number(watchers), `The last move reached ${arrived} of ${watchers} watchers`);
  await gone;
  connection.close();
  return { times, heapMb };
}

/** The server's live heap and buffers, after a full collection. */
async function heapOf({ child }) {
  await sleep(300);
  child.kill("SIGUSR2");
  for (;;) {
    const found = /heap ([\d.]+)/.exec(String(await once(child.stdout, "data")));
    if (found) return Number(found[1]);
  }
}

async function compare(server) {
  await playBefore(server, 500);
  const before = await heapOf(server);
  const games = { 0: [], 1: [], 500: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const watchers of Object.keys(games)) games[watchers].push(await playBefore(server, watchers));
  }
  const [none, one, crowd] = Object.values(games).map((played) =>
    percentile(
      played.flatMap(({ times }) => times),
      0.95,
    ),
  );
  verdict(`1 watcher, ${fixed(one)} ms against ${fixed(none)} ms`, one / none, { atMost: 2 });
  verdict(`500 watchers, ${fixed(crowd)} ms against ${fixed(none)} ms`, crowd / none, { atMost: 2 });
  const slowest = (played) => played.map(({ times }) => percentile(times, 0.95) / none);
  console.log(`game by game, 1 watcher: ${spread(slowest(games[1]))}; 500: ${spread(slowest(games[500]))}`);
  const during = median(games[500].map(({ heapMb }) => heapMb));
  console.log(
    `heap: ${fixed(before)} MB before, ${fixed(during)} MB with 500 watchers, ${fixed(await heapOf(server))} MB after`,
  );
}

const REPORT_HEAP = `process.on("SIGUSR2", () => {
  gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log("heap", (heapUsed + external) / 2 ** 20);
})`;

export default function watchers() {
  const args = ["--expose-gc", ...preloading(REPORT_HEAP), BIN, "serve"];
  return inScratchFolder((file) => withServer(file("game.db"), compare, { args }));
}
