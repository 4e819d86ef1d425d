import { setTimeout as sleep } from "node:timers/promises";
import { boardReader, Connection, gameIdIn, token, winningMoves } from "../support/load.ts";
import { filledDatabase } from "./filled.ts";
import { lesson } from "./lesson.ts";
import { check, fixed, inScratchFolder, LIMITS_ON, verdict, withServer } from "./measure.ts";
import { addressOf, pacedPlayers } from "./paced-players.ts";

const MINUTES = Number(process.env.MINUTES ?? 10);
const [PLAYERS, CLASSES, STUDENTS, STORED_GAMES] = [300, 3, 8, 20_000];

/** Wins no-guess boards, and after each looks at all that can be seen of it. That keeps the solver's threads at work. */
async function study(server, reader, number, isOver) {
  const connection = new Connection(server.url, { address: addressOf(PLAYERS + number), encoding: "br, gzip" });
  let pages = 0;
  while (!isOver()) {
    const tab = token();
    const first = `key=${token()}&level=expert&mode=no-guess&tab=${tab}&version=0&from=0&moves=open:244:0`;
    const game = `/games/${gameIdIn(await connection.post("/games", first))}`;
    const moves = winningMoves(reader.layoutOf(game.split("/")[2]), 244).map(
      ({ action, cell }) => `${action}:${cell}:0`,
    );
    for (let sent = 0; sent < moves.length; sent += 20) {
      const some = moves.slice(sent, sent + 20).join("+");
      await connection.post(game, `tab=${tab}&version=${sent + 1}&from=${sent + 1}&moves=${some}`);
      await sleep(200);
    }
    const ofGame = ["", "/review", "/replay?step=50", "/picture.png", "/replay.rawvf"].map((page) => game + page);
    for (const path of [...ofGame, "/me/progress", "/me/games", "/scores", "/daily", "/learn", "/?level=expert"]) {
      const { status } = await connection.get(path);
      check(status === 200, `${path} had status ${status}`);
      pages++;
      await sleep(300);
    }
  }
  connection.close();
  return pages;
}

/** The largest no-guess boards take long enough for a second solver thread to start. */
async function dealLargest(server, isOver) {
  const connection = new Connection(server.url, { address: addressOf(PLAYERS + STUDENTS), encoding: "br, gzip" });
  const board = "width=100&height=100&mines=3500&mode=no-guess";
  while (!isOver()) {
    const first = `key=${token()}&${board}&tab=${token()}&version=0&from=0&moves=open:5050:0`;
    const { status } = await connection.get(`/games/${gameIdIn(await connection.post("/games", first))}`);
    check(status === 200, `The largest board had status ${status}`);
    await sleep(3000);
  }
  connection.close();
}

async function mixedPlay(server) {
  const endsAt = performance.now() + MINUTES * 60_000;
  const isOver = () => performance.now() > endsAt;
  const record = { refusals: 0, times: [], boards: [], reader: boardReader(server.databasePath) };
  const teach = async (_, number) => {
    while (!isOver()) await lesson(server, number, record, sleep(7000));
  };
  const resident = [];
  const looking = setInterval(() => resident.push(fixed(server.memoryMb())), 60_000);
  const [solo, pages] = await Promise.all([
    pacedPlayers(server, { players: PLAYERS, measuredMs: MINUTES * 60_000 }),
    Promise.all(Array.from({ length: STUDENTS }, (_, number) => study(server, record.reader, number, isOver))),
    dealLargest(server, isOver),
    ...Array.from({ length: CLASSES }, teach),
  ]);
  clearInterval(looking);
  record.reader.close();
  console.log(
    `${solo.times.length} solo moves, ${record.times.length} moves on ${record.boards.length} race boards,`,
    `and ${pages.reduce((sum, each) => sum + each)} pages. Resident each minute: ${resident.join(", ")} MB`,
  );
  verdict("errors and refusals", solo.errors + record.refusals, { atMost: 0, unit: "" });
  verdict("peak resident memory", server.memoryMb("VmHWM"), { atMost: 300, unit: " MB" });
}

export default function soak() {
  return inScratchFolder(async (file) => {
    filledDatabase(file("game.db"), STORED_GAMES, { wholeGames: true }).$client.close();
    await withServer(file("game.db"), mixedPlay, { env: LIMITS_ON });
  });
}
