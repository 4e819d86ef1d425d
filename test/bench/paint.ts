import { boardPath } from "../support/boards.ts";
import { cell, centreOf, gameIdOf, launchChromium } from "../support/browser.ts";
import { boardReader, winningMoves } from "../support/load.ts";
import { startProxy } from "../support/proxy.ts";
import { check, fixed, inScratchFolder, median, percentile, spread, verdict, withServer } from "./measure.ts";

/** Times each click from the button's release to the end of the frame that follows the swap. */
const STOPWATCH = `
  const afterPaint = (then) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = then;
    channel.port2.postMessage(0);
  });
  window.nextPaint = () => new Promise((done) => {
    addEventListener("mouseup", ({ timeStamp }) => {
      addEventListener("htmx:after:swap", () => afterPaint(() => done(performance.now() - timeStamp)), { once: true });
    }, { once: true, capture: true });
  });
  window.nextCover = () => new Promise((done) => {
    addEventListener("mouseup", ({ timeStamp }) => afterPaint(() => {
      done({ ms: performance.now() - timeStamp, isCovered: !document.querySelector("[name=cell]:not([data-state=hidden])") });
    }), { once: true, capture: true });
  });
  window.loaded = new Promise((done) => addEventListener("load", () => afterPaint(() => done(performance.now()))));`;

async function timeClick(page, { x, y }, stopwatch = "nextPaint") {
  await page.mouse.move(x, y);
  await page.evaluate(`void (window.painted = ${stopwatch}())`);
  await page.mouse.down();
  // As long as a hand holds a button, and uneven, so that clicks fall all over the frame.
  await page.waitForTimeout(50 + Math.random() * 17);
  await page.mouse.up();
  return page.evaluate("painted");
}

async function newPage(browser) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(STOPWATCH);
  return page;
}

/** Plays whole games for ever, and yields the time of each open and chord. */
async function* timedClicks(page, { url }, boards) {
  for (;;) {
    await page.goto(`${url}/?level=expert`);
    await cell(page, 250).click();
    for (const move of winningMoves(boards.layoutOf(await gameIdOf(page)), 250)) {
      if (move.action !== "flag") {
        yield await timeClick(page, await centreOf(page, move.cell));
        continue;
      }
      await cell(page, move.cell).click({ button: "right" });
      await page.locator(`#c${move.cell}[aria-label^=flag]`).waitFor();
    }
  }
}

async function clicks(browser, server, bareUrl) {
  const reader = boardReader(server.databasePath);
  const game = timedClicks(await newPage(browser), server, reader);
  const bare = await newPage(browser);
  await bare.goto(bareUrl);
  const times = { game: [], bare: [] };
  while (times.game.length < 400) {
    times.game.push((await game.next()).value);
    times.bare.push(await timeClick(bare, { x: 20, y: 18 }));
  }
  reader.close();
  for (const [name, values] of Object.entries(times)) {
    console.log(`${name}: median ${fixed(median(values))} ms, 95th percentile ${fixed(percentile(values, 0.95))} ms`);
  }
  const hundreds = [0, 100, 200, 300].map(
    (from) => median(times.game.slice(from, from + 100)) / median(times.bare.slice(from, from + 100)),
  );
  const label = `click to paint, against a bare swap (by the hundred: ${spread(hundreds)})`;
  verdict(label, median(times.game) / median(times.bare), { atMost: 1.5 });
  return median(times.game);
}

/** Rounds of a click and a restart, over a slow link. */
async function restarts(browser, server, clickMs) {
  const ROUNDS = 50;
  const link = await startProxy(server.url, 300);
  const page = await newPage(browser);
  await page.goto(`${link.url}/?level=expert`, { waitUntil: "networkidle" });
  const box = await page.locator("#face").boundingBox();
  const [face, target] = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }, await centreOf(page, 250)];
  const [requests, covers, ids] = [[], [], new Set()];
  page.on("request", (request) => requests.push(request));
  for (let round = 0; round < ROUNDS; round++) {
    const { ms, isCovered } = await timeClick(page, face, "nextCover");
    check(isCovered, "The frame after a restart showed an open cell");
    covers.push(ms);
    await page.waitForTimeout(Math.max(0, 50 - ms) + (round % 5) * 50);
    await page.mouse.click(target.x, target.y);
    await page.locator("#c250:not([data-state=hidden])").waitFor();
    ids.add(await gameIdOf(page));
  }
  link.close();
  const loads = requests.filter((request) => request.isNavigationRequest()).length;
  check(ids.size === ROUNDS && loads === 0, `${ids.size} games and ${loads} page loads in ${ROUNDS} rounds`);
  verdict(`requests a round, for ${ids.size} games with no page load`, requests.length / ROUNDS, {
    atMost: 1,
    unit: "",
  });
  console.log(`face to covered board: ${spread(covers)} ms`);
  verdict("face to covered board, against click to paint", median(covers) / clickMs, { atMost: 1 });
}

/** Two restarts a second, each with a click, over a slow link. How long after the last click does its cell open? */
async function quickRestarts(browser, server) {
  const [ROUND_TRIP_MS, ROUNDS] = [300, 20];
  const link = await startProxy(server.url, ROUND_TRIP_MS);
  const page = await newPage(browser);
  const trips = [];
  for (let run = 0; run < 5; run++) {
    await page.goto(`${link.url}/?level=expert`, { waitUntil: "networkidle" });
    const [target, began] = [await centreOf(page, 250), performance.now()];
    for (let round = 1; round <= ROUNDS; round++) {
      await page.waitForTimeout(Math.max(0, began + round * 500 - performance.now()));
      await page.keyboard.press("F2");
      if (round < ROUNDS) await page.mouse.click(target.x, target.y);
    }
    trips.push((await timeClick(page, target)) / ROUND_TRIP_MS);
    check((await cell(page, 250).getAttribute("data-state")) !== "hidden", "The last click was not what was painted");
  }
  link.close();
  verdict(`the last of ${ROUNDS} quick restarts (${spread(trips)})`, Math.max(...trips), {
    atMost: 2,
    unit: " round trips",
  });
}

async function flood(browser, url) {
  const page = await newPage(browser);
  const path = boardPath([...Array(99).fill(".".repeat(100)), `${".".repeat(99)}*`]);
  const times = { load: [], flood: [] };
  for (let round = 0; round < 7; round++) {
    await page.goto("about:blank");
    await page.goto(url + path);
    times.load.push(await page.evaluate("loaded"));
    times.flood.push(await timeClick(page, await centreOf(page, 0)));
  }
  console.log(`100×100: load ${fixed(median(times.load))} ms, flood ${fixed(median(times.flood))} ms`);
  const ratios = times.flood.map((ms, round) => ms / times.load[round]);
  verdict(`flood, against the load (${spread(ratios)})`, median(ratios), { atMost: 2 });
}

async function weight(browser, url) {
  const page = await browser.newPage();
  const requests = [];
  page.on("request", (request) => request.resourceType() === "font" || requests.push(request));
  await page.goto(`${url}/?level=expert`, { waitUntil: "networkidle" });
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const bytes = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
  verdict("first load of expert, the font apart", bytes, { atMost: 55_000, unit: " bytes" });
  const modules = sizes.filter((_, index) => requests[index].url().includes("/static/script-"));
  const scriptBytes = modules.reduce((sum, size) => sum + size.responseBodySize, 0);
  verdict("our script, as served", scriptBytes, { atMost: 10_000, unit: " bytes" });
}

export default function paint() {
  const measure = async (server, bare) => {
    const browser = await launchChromium();
    await weight(browser, server.url);
    await restarts(browser, server, await clicks(browser, server, bare.url));
    await quickRestarts(browser, server);
    await flood(browser, server.url);
    await browser.close();
  };
  return inScratchFolder((file) => {
    const serving = (name, args, work) => withServer(file(`${name}.db`), work, { oneCore: false, args });
    return serving("game", undefined, (server) =>
      serving("bare", ["test/bench/bare-server.js"], (bare) => measure(server, bare)),
    );
  });
}
