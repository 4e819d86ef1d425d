import { readdirSync, readFileSync } from "node:fs";
import { storedCounts } from "../support/load.ts";
import { BIN } from "../support/process.ts";
import { BASELINE, baselineBin } from "./baseline.ts";
import { check, fixed, inScratchFolder, LIMITS_ON, median, spread, verdict, withServer } from "./measure.ts";
import { pacedPlayers } from "./paced-players.ts";

const ROUNDS = 4;
/** Together they must leave the core some idle time. On a full one, each would get half, whatever its moves cost. */
const LOAD = { players: 75, rate: 4, warmUpMs: 25_000, measuredMs: 25_000 };

/** The processor time that all of a process's threads have had. Linux only. */
function processorMs({ child: { pid } }) {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((task) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"), 10),
  );
  return nanoseconds.reduce((sum, each) => sum + each) / 1e6;
}

async function msForEachMove(server) {
  // A real server has rendered pages too, and whatever that switches on stays on.
  check((await fetch(server.url)).ok, "The home page did not load");
  let [moves, before] = [0, undefined];
  setTimeout(() => (before = { moves, ms: processorMs(server) }), LOAD.warmUpMs);
  const { errors } = await pacedPlayers(server, { ...LOAD, onMove: () => moves++ });
  const ms = (processorMs(server) - before.ms) / (moves - before.moves);
  check(errors === 0 && storedCounts(server.databasePath).moves === moves, "A move was refused, or was not stored");
  return ms;
}

/** Both servers run at once on one core, so that the machine's changes of speed fall on both. */
export default function moves() {
  const serving = (path, bin, work) => withServer(path, work, { args: [bin, "serve"], env: LIMITS_ON });
  const baseline = baselineBin();
  return inScratchFolder(async (file) => {
    const ratios = [];
    for (let round = 0; round < ROUNDS; round++) {
      const inOrder = (pair) => (round % 2 ? pair.toReversed() : pair);
      const bins = inOrder([BIN, baseline]);
      const times = await serving(file(`first${round}.db`), bins[0], (first) =>
        serving(file(`second${round}.db`), bins[1], (second) => Promise.all([first, second].map(msForEachMove))),
      );
      const [ours, old] = inOrder(times);
      console.log(`processor time for a move: ${fixed(ours)} ms, and ${fixed(old)} ms at ${BASELINE}`);
      ratios.push(ours / old);
    }
    verdict(`against ${BASELINE} (${spread(ratios)})`, median(ratios), { atMost: 0.85 });
  });
}
