import { boardReader, Connection, playGames, storedCounts } from "../support/load.ts";
import { BIN } from "../support/process.ts";
import { BASELINE, baselineBin } from "./baseline.ts";
import { check, fixed, inScratchFolder, median, preloading, spread, verdict, withServer } from "./measure.ts";

const CONNECTIONS = 32;
const ROUNDS = 7;
const [WARM_UP_MS, MEASURED_MS] = [6000, 5000];

// These players would be too fast to be ranked, and would write no scores. So the server's clock runs 100 times faster.
const FAST_CLOCK = `for (const [clock, name, rate] of [[Date, "now", 100], [process.hrtime, "bigint", 100n]]) {
  const [read, from] = [clock[name], clock[name]()];
  clock[name] = () => from + rate * (read() - from);
}`;

/** Answers a second, with every connection sending as fast as it is answered. */
async function rate(drive) {
  const from = performance.now() + WARM_UP_MS;
  const counts = { measured: 0, moves: 0, wins: 0 };
  const beforeMove = () => performance.now() < from + MEASURED_MS;
  const onAnswer = ({ status, won }) => {
    check(status === 200, `An answer had status ${status}`);
    counts.moves++;
    if (won) counts.wins++;
    if (performance.now() > from) counts.measured++;
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, () => drive({ beforeMove, onAnswer })));
  return { ...counts, perSecond: (counts.measured * 1000) / MEASURED_MS };
}

function bareRate(databasePath) {
  const drive = (url) => async (hooks) => {
    const connection = new Connection(url);
    while (hooks.beforeMove()) hooks.onAnswer(await connection.post("/write", "moves=open%3A12%3A0"));
    connection.close();
  };
  const work = async ({ url }) => (await rate(drive(url))).perSecond;
  return withServer(databasePath, work, { args: ["test/bench/bare-server.js"] });
}

export function gameRate(databasePath, bin, keepsDraft) {
  const work = async ({ url }) => {
    // A real server has rendered pages too, and whatever that switches on stays on.
    check((await fetch(url)).ok, "The home page did not load");
    const boards = boardReader(databasePath);
    const sent = await rate((hooks) => playGames(url, boards, { ...hooks, keepsDraft })).finally(boards.close);
    const { moves, wins, scores } = storedCounts(databasePath);
    check(
      moves === sent.moves && wins === sent.wins,
      `${moves} of ${sent.moves} moves and ${wins} of ${sent.wins} wins were stored`,
    );
    // A few boards are too easy to be ranked.
    check(scores >= 0.95 * wins && scores > 0, `${wins} wins wrote only ${scores} scores`);
    return sent.perSecond;
  };
  return withServer(databasePath, work, { args: [...preloading(FAST_CLOCK), bin, "serve"] });
}

export default function moves() {
  const baseline = baselineBin();
  return inScratchFolder(async (file) => {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const runs = [
        ["ours", () => gameRate(file(`ours${round}.db`), BIN, false)],
        ["old", () => gameRate(file(`old${round}.db`), baseline, true)],
        ["bare", () => bareRate(file(`bare${round}.db`))],
      ];
      const rates = {};
      for (const [name, run] of round % 2 ? runs.reverse() : runs) rates[name] = await run();
      console.log(
        `a second: ${fixed(rates.ours)} moves, ${fixed(rates.old)} at ${BASELINE}, ${fixed(rates.bare)} bare writes`,
      );
      rounds.push(rates);
    }
    const ratios = (name, peer) => rounds.map((rates) => rates[name] / rates[peer]);
    console.log(`against a bare route with one write: ${spread(ratios("ours", "bare"))}`);
    console.log(`${BASELINE} against that route: ${spread(ratios("old", "bare"))}`);
    verdict(`against ${BASELINE} (${spread(ratios("ours", "old"))})`, median(ratios("ours", "old")), { atLeast: 0.85 });
  });
}
