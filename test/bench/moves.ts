import { boardReader, Connection, playGames } from "../support/load.ts";
import { fixed, inScratchFolder, median, verdict, withServer } from "./measure.ts";

const CONNECTIONS = 32;
const ROUNDS = 3;
const [WARM_UP_MS, MEASURED_MS] = [10_000, 5000];

/** Answers a second, with every connection sending as fast as it is answered. */
async function rate(drive) {
  const from = performance.now() + WARM_UP_MS;
  let answers = 0;
  const beforeMove = () => performance.now() < from + MEASURED_MS;
  const onAnswer = ({ status }) => {
    if (status !== 200) throw new Error(`An answer had status ${status}`);
    if (performance.now() > from) answers++;
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, () => drive({ beforeMove, onAnswer })));
  return (answers * 1000) / MEASURED_MS;
}

function bareRate(databasePath, path) {
  const drive = (url) => async (hooks) => {
    const connection = new Connection(url);
    while (hooks.beforeMove()) hooks.onAnswer(await connection.post(path, "moves=open%3A12%3A0"));
    connection.close();
  };
  return withServer(databasePath, ({ url }) => rate(drive(url)), { args: ["test/bench/bare-server.js"] });
}

export function gameRate(databasePath, options = {}) {
  const work = async ({ url }) => {
    const boards = boardReader(databasePath);
    return rate((hooks) => playGames(url, boards, hooks)).finally(boards.close);
  };
  return withServer(databasePath, work, options);
}

export default function moves() {
  return inScratchFolder(async (file) => {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      const nothing = await bareRate(file(`bare${round}.db`), "/nothing");
      const write = await bareRate(file(`bare${round}.db`), "/write");
      const game = await gameRate(file(`game${round}.db`));
      console.log(`a second: ${fixed(game)} moves, ${fixed(write)} bare writes, ${fixed(nothing)} bare answers`);
      rounds.push({ nothing, write, game });
    }
    console.log(`against a bare route: ${fixed(median(rounds.map(({ game, nothing }) => game / nothing)))}×`);
    verdict("against a bare route with one write", median(rounds.map(({ game, write }) => game / write)), {
      atLeast: 0.5,
    });
  });
}
