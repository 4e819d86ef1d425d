import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fixed, inScratchFolder, LIMITS_ON, percentile, verdict, withServer } from "../measure.ts";
import { pacedPlayers } from "../paced-players.ts";
import { Stage } from "./stage.ts";

const [WARM_UP_MS, LOAD_MS, SETTLE_MS, QUIET_MS] = [15_000, 5000, 300, 20_000];
const LONGEST_SETTLE_MS = 5000;
/** A baseline above this is the machine's doing, and would hide any neighbour. */
const MOST_QUIET_MS = 50;
const [MOST_SLOWDOWN, MOST_MB] = [20, 300];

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

/** The quiet run comes first, so that nothing a case leaves behind can flatter the ratios. */
async function runCases(server, waiting, record) {
  const loader = await startLoader();
  const stopper = new AbortController();
  const onMove = (move) => record.moves.push(move);
  const pace = { players: 200, warmUpMs: 2000, measuredMs: Infinity, signal: stopper.signal, onMove };
  const playing = pacedPlayers(server, pace);
  try {
    await sleep(WARM_UP_MS);
    await settle(record.moves);
    record.quiet = await spell(server, () => sleep(QUIET_MS));
    for (const { entry, state, address } of waiting) {
      const loaded = await spell(server, async () => {
        const { url } = server;
        const answers = await loader.run({ name: entry.name, state, url, address, until: Date.now() + LOAD_MS });
        await settle(record.moves);
        return answers;
      });
      record.cases.push({ ...loaded, entry, afterMb: server.memoryMb() });
      console.log(`${entry.name}: ${JSON.stringify(loaded.result).replaceAll('"', "")}`);
    }
  } finally {
    loader.stop();
    stopper.abort();
    await playing;
  }
}

function report({ moves, quiet, cases }) {
  const movesIn = ({ from, to }) => moves.filter(({ due }) => due >= from && due < to);
  const slowest = (some) =>
    percentile(
      some.map(({ ms }) => ms),
      0.99,
    );
  const refusalsIn = (some) => some.filter(({ status }) => status !== 200).length;
  const baseline = slowest(movesIn(quiet));
  console.log(`\nWith no bad neighbour, the 99th percentile is ${fixed(baseline)} ms`);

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
  verdict("peak resident memory", Math.max(...cases.map(({ peakMb }) => peakMb)), { atMost: MOST_MB, unit: " MB" });
}

/** Runs each case, from an address of its own, beside 200 ordinary players. */
export function besideOrdinaryPlayers(cases) {
  return inScratchFolder(async (file) => {
    const path = file("game.db");
    const waiting = [];
    await withServer(path, async (server) => {
      const stage = new Stage(server);
      for (const [index, entry] of cases.entries()) {
        waiting.push({ entry, state: await entry.given?.(stage), address: `198.19.${index >> 8}.${index & 255}` });
      }
    });
    const record = { moves: [], cases: [] };
    await withServer(path, (server) => runCases(server, waiting, record), { env: LIMITS_ON });
    report(record);
  });
}
