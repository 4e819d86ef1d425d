import { cookieOf } from "../support/fill.ts";
import { filledDatabase } from "./filled.ts";
import { check, fixed, inScratchFolder, median, percentile, verdict, withServer } from "./measure.ts";
import { timeOf } from "./tables.ts";

const PAGES = ["/me", "/me/progress", "/me/games", "/me/games?result=lost", "/me/games?level=beginner"];
const [GAMES, SAMPLES] = [[200, 20_000], 150];

/** The first visits set the latest games to be judged, which is not what is measured. */
async function untilStudied({ url }) {
  for (let visit = 0; ; visit++) {
    const html = await (await fetch(`${url}/me/progress`, { headers: { cookie: cookieOf(1) } })).text();
    if (html.includes("You won 100 of your last 100")) return;
    check(visit < 60, "The player's games were never judged.");
  }
}

export default function veteran() {
  return inScratchFolder((file) => {
    for (const games of GAMES)
      filledDatabase(file(`${games}.db`), games, { players: 1, wholeGames: true }).$client.close();
    const compare = async (servers) => {
      for (const server of servers) await untilStudied(server);
      for (const page of PAGES) {
        const times = [[], []];
        for (let sample = 0; sample < SAMPLES; sample++) {
          for (const size of [0, 1]) times[size].push(await timeOf(servers[size].url, [page, cookieOf(1)]));
        }
        const [few, many] = times.map(
          (each) => `${fixed(median(each))} ms (${fixed(percentile(each, 0.1))} to ${fixed(percentile(each, 0.9))})`,
        );
        verdict(`${page}, ${many} against ${few}`, median(times[1]) / median(times[0]), { atMost: 3 });
      }
    };
    return withServer(file(`${GAMES[0]}.db`), (few) =>
      withServer(file(`${GAMES[1]}.db`), (many) => compare([few, many])),
    );
  });
}
