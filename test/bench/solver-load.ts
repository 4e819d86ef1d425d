import { boardReader, Connection, gameIdIn, token } from "../support/load.ts";
import { check, fixed, inScratchFolder, median, percentile, spread, verdict, withServer } from "./measure.ts";
import { pacedPlayers } from "./paced-players.ts";

const DENSE = "width=100&height=100&mines=3500&mode=no-guess";

/** The players' 99th percentile, with or without two others who keep the solver busy the whole time. */
async function slowestMoves(server, withBoards) {
  let [playing, boards] = [true, 0];
  const reader = boardReader(server.databasePath);
  const askForBoards = async () => {
    const connection = new Connection(server.url);
    for (; playing; boards++) {
      const id = gameIdIn(await connection.post("/games", `key=${token()}&${DENSE}&tab=a&from=0&moves=open:5050:0`));
      check(reader.layoutOf(id)?.mines === 3500, "An answer came with no board behind it");
    }
    connection.close();
  };
  const askers = withBoards ? [askForBoards(), askForBoards()] : [];
  const { times, errors } = await pacedPlayers(server, { players: 200, warmUpMs: 2000, measuredMs: 8000 });
  playing = false;
  await Promise.all(askers);
  reader.close();
  check(errors === 0, `${errors} moves failed`);
  return { ms: percentile(times, 0.99), boards };
}

async function compare(server) {
  await slowestMoves(server, true);
  const ratios = [];
  for (let round = 0; round < 7; round++) {
    const [quiet, busy] = [await slowestMoves(server, false), await slowestMoves(server, true)];
    console.log(
      `99th percentile: ${fixed(quiet.ms)} ms, and ${fixed(busy.ms)} ms while ${busy.boards} boards were made`,
    );
    ratios.push(busy.ms / quiet.ms);
  }
  verdict(`moves while dense boards are made (${spread(ratios)})`, median(ratios), { atMost: 2 });
}

export default () => inScratchFolder((file) => withServer(file("game.db"), compare));
