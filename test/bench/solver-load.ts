import { setTimeout as sleep } from "node:timers/promises";
import { boardReader, Connection, gameIdIn, token } from "../support/load.ts";
import { check, fixed, inScratchFolder, median, percentile, spread, verdict, withServer } from "./measure.ts";
import { pacedPlayers } from "./paced-players.ts";

/** What two players keep asking for: the board, its mines, its first cell, and the least time between two requests. */
const LOADS = {
  "dense boards": ["width=100&height=100&mines=3500&mode=no-guess", 3500, 5050, 0],
  "hard expert boards": ["level=expert&mode=hard", 99, 244, 1000],
};

/** The players' 99th percentile, with or without two others who keep asking for boards. */
async function slowestMoves(server, load) {
  let [playing, boards] = [true, 0];
  const reader = boardReader(server.databasePath);
  const askForBoards = async () => {
    const connection = new Connection(server.url);
    const [board, mines, start, everyMs] = load;
    for (; playing; boards++) {
      const due = sleep(everyMs);
      const id = gameIdIn(
        await connection.post("/games", `key=${token()}&${board}&tab=a&from=0&moves=open:${start}:0`),
      );
      check(reader.layoutOf(id)?.mines === mines, "An answer came with no board behind it");
      await due;
    }
    connection.close();
  };
  const askers = load ? [askForBoards(), askForBoards()] : [];
  const { times, errors } = await pacedPlayers(server, { players: 200, warmUpMs: 2000, measuredMs: 8000 });
  playing = false;
  await Promise.all(askers);
  reader.close();
  check(errors === 0, `${errors} moves failed`);
  return { ms: percentile(times, 0.99), boards };
}

async function compare(server) {
  await slowestMoves(server, LOADS["dense boards"]);
  const ratios = Object.fromEntries(Object.keys(LOADS).map((name) => [name, []]));
  for (let round = 0; round < 7; round++) {
    const quiet = await slowestMoves(server);
    for (const [name, load] of Object.entries(LOADS)) {
      const busy = await slowestMoves(server, load);
      console.log(
        `99th percentile: ${fixed(quiet.ms)} ms, and ${fixed(busy.ms)} ms while ${busy.boards} ${name} were made`,
      );
      ratios[name].push(busy.ms / quiet.ms);
    }
  }
  for (const [name, each] of Object.entries(ratios))
    verdict(`moves while ${name} are made (${spread(each)})`, median(each), { atMost: 2 });
}

export default () => inScratchFolder((file) => withServer(file("game.db"), compare));
