import { boardReader, Connection, gameIdIn, token, winningMoves } from "../support/load.ts";
import { check, fixed, inScratchFolder, median, spread, verdict, withServer } from "./measure.ts";

const [WARM_UP_GAMES, GAMES] = [10, 20];
const FIRST_CELL = 244;

/** Begins a game, and gives a function that sends its next move. */
function gameOf(connection, draft) {
  const game = { id: "", version: 0 };
  const tab = token();
  game.send = async ({ action, cell }) => {
    const form = `tool=open&tab=${tab}&version=${game.version}&from=${game.version++}&moves=${action}%3A${cell}%3A${Date.now()}`;
    const began = performance.now();
    const answer = await (game.id
      ? connection.post(`/games/${game.id}`, form)
      : connection.post("/games", `key=${token()}&${draft}&${form}`));
    const ms = performance.now() - began;
    check(answer.status === 200, `A move had status ${answer.status}`);
    game.id ||= gameIdIn(answer);
    return { ms, hasRival: answer.body.includes("data-rival") };
  };
  return game;
}

/** One player wins a board. Another practises on it twice, move for move, with that win as a rival and without. */
async function ratioOnOneBoard(server, boards) {
  const [sender, racer] = [0, 1].map(() => new Connection(server.url, { encoding: "identity" }));
  const [first, won] = [{ action: "open", cell: FIRST_CELL }, gameOf(sender, "width=30&height=16&mines=98")];
  await won.send(first);
  const moves = winningMoves(boards.layoutOf(won.id), FIRST_CELL);
  for (const move of moves) await won.send(move);
  const games = [gameOf(racer, `rival=${won.id}`), gameOf(racer, `again=${won.id}`)];
  const times = [[], []];
  for (const [index, move] of [first, ...moves].entries()) {
    for (const side of index % 2 ? [1, 0] : [0, 1]) {
      const { ms, hasRival } = await games[side].send(move);
      check(hasRival === (side === 0), "The wrong game had a rival");
      times[side].push(ms);
    }
  }
  for (const connection of [sender, racer]) connection.close();
  return times.map((each) => each.reduce((sum, ms) => sum + ms) / each.length);
}

async function compare(server) {
  const boards = boardReader(server.databasePath);
  const means = [];
  for (let game = 0; game < WARM_UP_GAMES + GAMES; game++) means.push(await ratioOnOneBoard(server, boards));
  boards.close();
  const counted = means.slice(WARM_UP_GAMES);
  const ratios = counted.map(([against, alone]) => against / alone);
  verdict(`a move with a rival, ${fixed(median(counted.map(([ms]) => ms)))} ms (${spread(ratios)})`, median(ratios), {
    atMost: 1.5,
  });
}

export default () => inScratchFolder((file) => withServer(file("game.db"), compare));
