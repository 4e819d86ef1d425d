import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fixed, inScratchFolder, LIMITS_ON, percentile, spread, verdict, withServer } from "../measure.ts";
import { pacedPlayers } from "../paced-players.ts";
import { Stage, stageDatabase } from "./stage.ts";

const [WARM_UP_MS, LOAD_MS, SETTLE_MS, QUIET_MS, REST_MS] = [5000, 2000, 300, 1000, 15_000];
const LONGEST_SETTLE_MS = 5000;
/** A baseline above this is the machine's doing, and would hide any neighbour. */
const MOST_QUIET_MS = 50;
const [MOST_SLOWDOWN, MOST_MB, VETERAN_GAMES] = [3, 250, 20_000];

/** Runs `work`, and gives its result, when it ran, and the most memory that the server held meanwhile. */
async function spell(server, work) {
  const [from, highBefore] = [performance.now(), server.memoryMb("VmHWM")];
  let peakMb = server.memoryMb();
  const sampler = setInterval(() => {
    peakMb = Math.max(peakMb, server.memoryMb());
  }, 20);
  const result = await work().finally(() => clearInterval(sampler));
  // The kernel's own peak misses nothing, but it speaks of this spell only if it rose.
  const high = server.memoryMb("VmHWM");
  return { result, from, to: performance.now(), peakMb: high > highBefore ? high : peakMb };
}

/** Waits until moves are answered promptly again, so that what a load leaves behind is counted against that load. */
async function settle(moves) {
  const giveUp = performance.now() + LONGEST_SETTLE_MS;
  const isPrompt = () => moves.slice(-50).every(({ due }) => due > performance.now() - SETTLE_MS);
  do await sleep(SETTLE_MS);
  while (!isPrompt() && performance.now() < giveUp);
}

async function startLoader() {
  const child = fork(new URL("loader.ts", import.meta.url));
  const ended = once(child, "exit").then(() => new Error("The process that sends the loads has stopped"));
  const reply = async () => {
    const answer = await Promise.race([once(child, "message"), ended]);
    if (answer instanceof Error) throw answer;
    return answer[0];
  };
  await reply();
  const run = (order) => {
    child.send(order);
    return reply();
  };
  return { run, stop: () => child.kill() };
}

/** Takes cases from `waiting`, until one leaves the server holding so much that the next would be blamed for it. */
async function runOnOneServer(server, waiting, record) {
  const loader = await startLoader();
  const stopper = new AbortController();
  const onMove = (move) => record.moves.push(move);
  const pace = { players: 200, warmUpMs: 2000, measuredMs: Infinity, signal: stopper.signal, onMove };
  const playing = pacedPlayers(server, pace);
  const quiet = async (ms) => record.quiet.push(await spell(server, () => sleep(ms)));
  try {
    await sleep(WARM_UP_MS);
    await settle(record.moves);
    await quiet(LOAD_MS);
    const startMb = server.memoryMb();
    do {
      const { entry, state, address } = waiting.shift();
      const loaded = await spell(server, async () => {
        const { url } = server;
        const answers = await loader.run({ name: entry.name, state, url, address, until: Date.now() + LOAD_MS });
        await settle(record.moves);
        return answers;
      });
      await quiet(QUIET_MS);
      record.cases.push({ ...loaded, entry, afterMb: server.memoryMb() });
      console.log(`${entry.name}: ${JSON.stringify(loaded.result).replaceAll('"', "")}`);
    } while (waiting.length > 0 && server.memoryMb() < MOST_MB);
    await sleep(REST_MS);
    record.rests.push({
      startMb,
      endMb: server.memoryMb(),
      peakMb: server.memoryMb("VmHWM"),
      after: record.cases.at(-1).entry.name,
    });
  } finally {
    loader.stop();
    stopper.abort();
    await playing;
  }
}

function report({ moves, quiet, cases, rests }) {
  const movesIn = ({ from, to }) => moves.filter(({ due }) => due >= from && due < to);
  const slowest = (some) =>
    percentile(
      some.map(({ ms }) => ms),
      0.99,
    );
  const refusalsIn = (some) => some.filter(({ status }) => status !== 200).length;
  const baseline = slowest(quiet.flatMap(movesIn));
  const spells = spread(quiet.map((one) => slowest(movesIn(one))));
  console.log(`\nWith no bad neighbour, the 99th percentile is ${fixed(baseline)} ms (by spell: ${spells})`);

  verdict("that baseline, for the ratios to mean anything", baseline, { atMost: MOST_QUIET_MS, unit: " ms" });

  const line = (...columns) => console.log(columns.map((text) => String(text).padStart(8)).join(" "));
  line("slowdown", "99th ms", "refused", "peak MB", "after MB", " case");
  const rows = cases.map(({ entry, result, peakMb, afterMb, ...times }) => {
    const [ms, refusals] = [slowest(movesIn(times)), refusalsIn(movesIn(times))];
    const isVoid = !entry.expect.some((outcome) => result[outcome] > 0) || 500 in result;
    const isMissed = ms / baseline > MOST_SLOWDOWN || refusals > 0 || peakMb > MOST_MB;
    const note = isVoid ? " (NOT ANSWERED AS EXPECTED)" : isMissed ? " (MISSED)" : "";
    line(`${fixed(ms / baseline)}×`, fixed(ms), refusals, fixed(peakMb), fixed(afterMb), ` ${entry.name}${note}`);
    return { slowdown: ms / baseline, isVoid };
  });
  const voids = rows.filter(({ isVoid }) => isVoid).length;
  verdict("cases that were not answered as expected", voids, { atMost: 0, unit: "" });
  verdict("the worst case's 99th percentile", Math.max(...rows.map(({ slowdown }) => slowdown)), {
    atMost: MOST_SLOWDOWN,
  });
  verdict(`refusals in ${moves.length} ordinary moves`, refusalsIn(moves), { atMost: 0, unit: "" });
  verdict("peak resident memory", Math.max(...rests.map(({ peakMb }) => peakMb)), { atMost: MOST_MB, unit: " MB" });
  for (const { startMb, endMb, after } of rests) {
    const label = `memory at rest after "${after}", ${fixed(endMb)} MB against ${fixed(startMb)} at the start`;
    verdict(label, endMb / startMb, { atMost: 1.5 });
  }
}

/** Runs each case, from an address of its own, beside 200 ordinary players. */
export function besideOrdinaryPlayers(cases) {
  return inScratchFolder(async (file) => {
    const path = file("game.db");
    stageDatabase(path, VETERAN_GAMES);
    const waiting = [];
    await withServer(path, async (server) => {
      const stage = new Stage(server);
      for (const [index, entry] of cases.entries()) {
        waiting.push({ entry, state: await entry.given(stage), address: `198.19.${index >> 8}.${index & 255}` });
      }
    });
    const record = { moves: [], quiet: [], cases: [], rests: [] };
    while (waiting.length > 0) {
      await withServer(path, (server) => runOnOneServer(server, waiting, record), { env: LIMITS_ON });
    }
    report(record);
  });
}
