import { setTimeout } from "node:timers/promises";
import { Client } from "../support/client.ts";
import { safestCells } from "../support/hands.ts";
import { TestServer } from "../support/server.ts";
import { check, fixed, median, verdict } from "./measure.ts";

const [WINS, WARM_UP] = [100, 10];
/** Long enough for the solver to check one win before the next is played. */
const REST_MS = 30;

/** Wins an expert game at a quick person's pace, so that all of the screening runs, and times the last move. */
async function timeWin(server, client) {
  const tab = await client.begin("/?level=expert&mode=no-guess");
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

export default async function winningMove() {
  const sides = [];
  for (const FAIR_PLAY of ["off", "on"]) {
    const server = await new TestServer({ FAIR_PLAY, TRUST_PROXY: "127.0.0.1" }).start();
    server.setTime("2026-03-04T00:00:00Z");
    sides.push({ server, client: new Client(server), times: [] });
  }
  const end = performance.now() + 50_000;
  try {
    for (let win = 0; win < WINS && performance.now() < end; win++) {
      for (const { server, client, times } of sides) {
        times.push(await timeWin(server, client));
        await setTimeout(REST_MS);
      }
    }
    const held = sides[1].server.sqlite.prepare("select count(*) from scores where held").pluck().get();
    check(held < WARM_UP, "Many wins were held, and a held win does less work.");
    const [off, on] = sides.map(({ times }) => median(times.slice(WARM_UP)));
    console.log(`${sides[0].times.length} expert wins each: ${fixed(off)} ms unscreened, ${fixed(on)} ms screened`);
    verdict("the winning move, against FAIR_PLAY=off", on / off, { atMost: 1.2 });
  } finally {
    for (const { server } of sides) await server.dispose();
  }
}
