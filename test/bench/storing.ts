import { writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { DAY_MS } from "../../src/rules/calendar.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { token } from "../support/load.ts";
import { BIN } from "../support/process.ts";
import { check, fixed, inScratchFolder, LIMITS_ON, preloading, verdict, withServer } from "./measure.ts";
import { flagsOn, LARGEST, MIDDLE, movesForm } from "./neighbour/stage.ts";
import { newCookie, Visitor } from "./neighbour/visitor.ts";

const [MOST_MB, GIVE_UP_MS, MINUTE_MS, HOUR_MS] = [250, 300_000, 60_000, 3_600_000];
/** Games that are begun first and flagged later, since a server may refuse new games before it refuses moves. */
const GAMES_IN_HAND = 150;

/** At a signal, the server's clocks move ahead of ours by as much as a file says. */
function clockFollowing(path) {
  return preloading(`
    import { readFileSync } from "node:fs";
    const realNow = Date.now;
    let ahead = 0;
    process.on("SIGUSR2", () => { ahead = Number(readFileSync(${JSON.stringify(path)}, "utf8")) || ahead; });
    Date.now = () => realNow() + ahead;
    const realUptime = performance.now.bind(performance);
    performance.now = () => realUptime() + ahead;`);
}

/** Each way stores one more thing, and says whether the server let it. */
async function waysToStore(visitor) {
  const post = async (asked) => {
    const answer = await visitor.send("POST", asked);
    check([303, 429, 503].includes(answer.status), `Storing, ${asked.path} had status ${answer.status}`);
    return answer.status === 303 && answer.headers.location.split(/[#?]/)[0];
  };
  const begin = (cookie, board = LARGEST) =>
    post({ path: "/games", cookie, form: { key: token(), ...board, cell: MIDDLE } });

  const flagger = newCookie();
  const inHand = [];
  while (inHand.length < GAMES_IN_HAND) inHand.push(await begin(flagger));
  check(inHand.every(Boolean), "The first games were refused");
  const requestsAGame = Math.floor((LIMITS.movesPerGame - 1) / LIMITS.movesPerRequest);
  let flagged = 0;

  return {
    "abandoned games": () => begin(newCookie()),
    "unplayed challenges": async () => {
      const cookie = newCookie();
      // With one safe cell, the first click ends the game.
      const path = await begin(cookie, { ...LARGEST, mines: LARGEST.width * LARGEST.height - 1 });
      return path && post({ path: `${path}/challenge`, cookie });
    },
    "requests of flags": async () => {
      const path = inHand[Math.floor(flagged / requestsAGame)];
      const isStored = path && (await post({ path, cookie: flagger, form: movesForm(flagsOn(0)) }));
      if (isStored) flagged++;
      return isStored;
    },
  };
}

async function oneDay(server, clockPath) {
  const db = new Sqlite(server.databasePath, { readonly: true });
  const fileMb = () => (db.pragma("page_count", { simple: true }) * db.pragma("page_size", { simple: true })) / 1e6;
  const [began, emptyMb] = [performance.now(), fileMb()];
  const visitor = new Visitor(server.url, "198.19.255.2");
  const ways = Object.entries(await waysToStore(visitor));
  const stored = Object.fromEntries(ways.map(([name]) => [name, 0]));
  let aheadMs = 0;
  const dayMs = () => aheadMs + performance.now() - began;
  const goesOn = () => dayMs() < DAY_MS && fileMb() - emptyMb <= MOST_MB && performance.now() - began < GIVE_UP_MS;
  const untilRefused = async ([name, store]) => {
    while (goesOn() && (await store())) stored[name]++;
  };
  while (goesOn()) {
    const before = fileMb();
    await Promise.all(ways.map(untilRefused));
    // A minute lifts every rate. If that was not enough last time, something longer is in the way.
    aheadMs += fileMb() > before ? MINUTE_MS : HOUR_MS / 4;
    writeFileSync(clockPath, String(aheadMs));
    server.child.kill("SIGUSR2");
  }
  const grownMb = fileMb() - emptyMb;
  db.close();
  await visitor.close();

  for (const [name, count] of Object.entries(stored)) check(count > 0, `No ${name} were stored`);
  const counts = Object.entries(stored).map(([name, count]) => `${count} ${name}`);
  const hours = Math.min(dayMs(), DAY_MS) / HOUR_MS;
  console.log(`One address stored ${counts.join(", ")}, and was refused ${visitor.answers[429] ?? 0} times`);
  const label = `the file's growth in ${fixed(hours)} hours`;
  // An address's budget of time refuses it too, and that does not follow the skipped clock.
  if (grownMb < LIMITS.dailyBytesForNew / 1e6 / 2)
    console.log(`${label}: ${fixed(grownMb)} MB (NOT KNOWN for a day, because the run never came near the quota)`);
  else if (hours >= 24 || grownMb > MOST_MB) verdict(label, grownMb, { atMost: MOST_MB, unit: " MB" });
  else console.log(`${label}: ${fixed(grownMb)} MB (NOT KNOWN for a day, because the run's time was up)`);
}

/** One address stores all that it can for a day. Whenever it is refused in every way, the server's clock skips ahead. */
export default function storing() {
  return inScratchFolder((file) => {
    const args = [...clockFollowing(file("clock")), BIN, "serve"];
    return withServer(file("game.db"), (server) => oneDay(server, file("clock")), { args, env: LIMITS_ON });
  });
}
