import { copyFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { Client } from "../support/client.ts";
import { safestCells } from "../support/hands.ts";
import { TestServer } from "../support/server.ts";
import { filledDatabase } from "./filled.ts";
import { check, fixed, inScratchFolder, median, verdict } from "./measure.ts";

const [WINS, WARM_UP, SCORES] = [100, 10, 1_000_000];
const BOARDS = { expert: "/?level=expert&mode=no-guess", daily: "/daily" };
/** Long enough for the solver to check one win before the next is played. */
const REST_MS = 30;

/** Wins a game at a quick person's pace, so that all of the screening runs, and times the last move. */
async function timeWin(server, client, path) {
  const tab = await client.open(path);
  await tab.send("open:0");
  for (;;) {
    const { width, height, mines, cells } = server.stored(tab.id);
    const safe = safestCells({ width, height, mines, cells });
    const isLast = tab.safeMoves().length === safe.length;
    const batch = isLast && safe.length > 1 ? safe.slice(1) : safe;
    let ms = 0;
    const moves = batch.map((cell) => {
      ms += 300 + Math.floor(Math.random() * 500);
      return `open:${cell}:${ms}`;
    });
    server.advance(ms);
    const began = performance.now();
    const answer = await tab.post(...moves);
    const took = performance.now() - began;
    tab.sent += moves.length;
    tab.take(answer);
    if (tab.status === "won") return took;
  }
}

/** A server in this process, on a copy of the filled file. Each side runs as tsc built it, because tsx makes closures slower. */
async function sideOn(filled, FAIR_PLAY) {
  const load = (name) => import(resolve(`dist/src/cli/${name}.js`));
  const release = { ...(await load("server")), ...(await load("config")) };
  const server = new TestServer({ FAIR_PLAY, TRUST_PROXY: "127.0.0.1", RATE_LIMIT: "off" }, release);
  copyFileSync(filled, server.databasePath);
  server.setTime(new Date().toISOString());
  await server.start();
  return { server, client: new Client(server), times: { expert: [], daily: [] } };
}

async function measure(filled) {
  const sides = [await sideOn(filled, "off"), await sideOn(filled, "on")];
  try {
    for (let win = 0; win < WINS; win++) {
      for (const { server, client, times } of sides) {
        server.advance(DAY_MS);
        for (const [board, path] of Object.entries(BOARDS)) {
          times[board].push(await timeWin(server, client, path));
          await setTimeout(REST_MS);
        }
      }
    }
    for (const { server } of sides) {
      const shown = server.sqlite
        .prepare(`select count(*) from scores where id > ${SCORES} and not held`)
        .pluck()
        .get();
      check(shown > 2 * WINS - WARM_UP, "Many wins were held or unranked, and those do less work.");
    }
    for (const board of Object.keys(BOARDS)) {
      const [off, on] = sides.map(({ times }) => median(times[board].slice(WARM_UP)));
      console.log(`${board}: ${fixed(off)} ms unscreened, ${fixed(on)} ms screened`);
      verdict(`the winning move on ${board}, against FAIR_PLAY=off`, on / off, { atMost: 1.2 });
    }
  } finally {
    for (const { server } of sides) await server.dispose();
  }
}

export default function winningMove() {
  return inScratchFolder((file) => {
    filledDatabase(file("filled.db"), SCORES, { dailies: true }).$client.close();
    return measure(file("filled.db"));
  });
}
