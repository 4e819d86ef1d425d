import { readdirSync, readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { Connection, storedCounts, token } from "../support/load.ts";
import { check, fixed, inScratchFolder, LIMITS_ON, median, spread, withServer } from "./measure.ts";
import { pacedPlayers } from "./paced-players.ts";

const ROUNDS = 4;
/** Together they must leave the core some idle time. On a full one, each would get half, whatever its moves cost. */
const LOAD = { players: 75, rate: 4, warmUpMs: 25_000, measuredMs: 25_000 };

/** Sends the bare route a move's headers and form, at a player's pace. */
async function playBare(url, _, { address, beforeMove, onAnswer }) {
  const [connection, id, tab] = [new Connection(url, { address }), token(), token()];
  for (let version = 0; await beforeMove(); version++) {
    const form = `tool=open&tab=${tab}&version=${version}&from=${version}&moves=open%3A${version % 480}%3A${Date.now()}`;
    onAnswer(await connection.post(`/games/${id}`, form));
  }
  connection.close();
}

const GAME = { options: { env: LIMITS_ON }, storedMoves: (path) => storedCounts(path).moves };
const FLOOR = {
  options: { args: ["test/bench/bare-server.js"] },
  play: playBare,
  storedMoves(path) {
    const db = new Sqlite(path, { readonly: true });
    const moves = db.prepare("select sum(version) from games").pluck().get();
    db.close();
    return moves;
  },
};

/** The processor time that all of a process's threads have had. Linux only. */
function processorMs({ child: { pid } }) {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((task) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"), 10),
  );
  return nanoseconds.reduce((sum, each) => sum + each) / 1e6;
}

async function msForEachMove(server, { play, storedMoves }) {
  // A real server has rendered pages too, and whatever that switches on stays on.
  check((await fetch(server.url)).ok, "The home page did not load");
  let [moves, before] = [0, undefined];
  setTimeout(() => (before = { moves, ms: processorMs(server) }), LOAD.warmUpMs);
  const { errors } = await pacedPlayers(server, { ...LOAD, play, onMove: () => moves++ });
  const ms = (processorMs(server) - before.ms) / (moves - before.moves);
  check(errors === 0 && storedMoves(server.databasePath) === moves, "A move was refused, or was not stored");
  return ms;
}

/** Both servers run at once on one core, so that the machine's changes of speed fall on both. */
export default function moves() {
  return inScratchFolder(async (file) => {
    const ratios = [];
    for (let round = 0; round < ROUNDS; round++) {
      const inOrder = (pair) => (round % 2 ? pair.toReversed() : pair);
      const sides = inOrder([GAME, FLOOR]);
      const serving = (index, work) => withServer(file(`${round}-${index}.db`), work, sides[index].options);
      const times = await serving(0, (first) =>
        serving(1, (second) => Promise.all([msForEachMove(first, sides[0]), msForEachMove(second, sides[1])])),
      );
      const [game, floor] = inOrder(times);
      console.log(`processor time for a move: ${fixed(game)} ms, and ${fixed(floor)} ms for the bare route`);
      ratios.push(game / floor);
    }
    console.log(`a move, against the bare route: ${fixed(median(ratios))}× (${spread(ratios)})`);
  });
}
