import { launchChromium } from "../support/browser.ts";
import { startProxy } from "../support/proxy.ts";
import { playRecorded } from "../support/recorded-game.ts";
import { readReference } from "../support/reference.ts";
import { fixed, inScratchFolder, median, verdict, withServer } from "./measure.ts";

const ROUND_TRIP_MS = 300;

async function playAll({ url }) {
  const [link, browser] = [await startProxy(url, ROUND_TRIP_MS), await launchChromium()];
  const games = readReference("real-games.jsonl");
  const trips = [];
  for (const game of games) {
    const page = await browser.newPage();
    const { result, lagMs } = await playRecorded(page, link.url, game);
    console.log(
      `${game.id}: ${result}, recorded as ${game.result}, ${fixed(lagMs ?? Number.NaN)} ms after the last click`,
    );
    if (result === game.result) trips.push(lagMs / ROUND_TRIP_MS);
    await page.close();
  }
  await browser.close();
  link.close();
  verdict("games that ended as recorded", trips.length, { atLeast: games.length, unit: "" });
  console.log(`last click to result, median: ${fixed(median(trips))} round trips`);
  verdict("last click to result, slowest", Math.max(...trips), { atMost: 3, unit: " round trips" });
}

export default () => inScratchFolder((file) => withServer(file("games.db"), playAll, { oneCore: false }));
