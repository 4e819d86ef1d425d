import { cookieOf, publicIdOf } from "../support/fill.ts";
import { filledDatabase } from "./filled.ts";
import { check, fixed, inScratchFolder, median, verdict, withServer } from "./measure.ts";

const TABLE = "/scores?level=expert&mode=classic";
const SAMPLES = 300;

/** For each page, different requests, about players from the bottom tenth of the table, where a rank costs most. */
function requestsOf(path, scores) {
  const db = filledDatabase(path, scores, { dailies: true });
  const rows = db.$client
    .prepare("select * from bests where table_name = 'all expert/classic time' order by value desc limit ? offset 50")
    .all(scores / 100);
  const onLadder = db.$client.prepare("select count(*) from bests where table_name glob 'ladder *'").pluck().get();
  check(onLadder === scores / 10, `Only ${onLadder} players are on the ladder`);
  db.$client.close();
  const asPlayers = (page) => sample.map((row) => [page, cookieOf(row.player_id)]);
  const sample = Array.from({ length: SAMPLES }, (_, index) => rows[Math.floor((index * rows.length) / SAMPLES)]);
  return {
    "the first page": sample.map(() => [TABLE, ""]),
    "a deep page": sample.map((row) => [`${TABLE}&from=${row.value}_${row.score_id}`, ""]),
    "my rank": asPlayers(TABLE),
    "the overview": asPlayers("/scores"),
    "the ladder": asPlayers("/daily/week"),
    "the calendar": asPlayers("/daily/calendar"),
    "a player's page": sample.map((row) => [`/players/${publicIdOf(row.player_id)}`, ""]),
  };
}

export async function timeOf(url, [path, cookie]) {
  const began = performance.now();
  const response = await fetch(url + path, { headers: { cookie, "accept-encoding": "identity" } });
  await response.arrayBuffer();
  if (response.status !== 200) throw new Error(`${path} answered ${response.status}`);
  return performance.now() - began;
}

export default function tables() {
  return inScratchFolder((file) => {
    const requests = [requestsOf(file("small.db"), 10_000), requestsOf(file("large.db"), 1_000_000)];
    const compare = async (servers) => {
      for (const page of Object.keys(requests[0])) {
        const times = [[], []];
        for (let sample = 0; sample < SAMPLES; sample++) {
          for (const size of [0, 1]) times[size].push(await timeOf(servers[size].url, requests[size][page][sample]));
        }
        const [small, large] = times.map(median);
        verdict(`${page}, ${fixed(large)} ms against ${fixed(small)} ms`, large / small, { atMost: 3 });
      }
    };
    return withServer(file("small.db"), (small) => withServer(file("large.db"), (large) => compare([small, large])));
  });
}
