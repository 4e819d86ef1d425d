import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { LEVELS } from "../../dist/src/rules/size.js";
import { aimOf } from "../../dist/src/rules/stops.js";
import { analyse } from "../../dist/src/solver/chances.js";
import { generateNoGuess } from "../../dist/src/solver/no-guess.js";
import { stopsOf } from "../../dist/src/solver/stops.js";
import { generateToOrder } from "../../dist/src/solver/to-order.js";
import { positionFrom } from "../support/boards.ts";
import { readReference } from "../support/reference.ts";
import { check, fixed, median, percentile, verdict } from "./measure.ts";

const PEER = "/usr/games/sgt-mines";
/** JSMinesweeper's time for the same 60 positions, as stated with the reference data. */
const PEER_POSITIONS_MS = 96;

function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** The peer's own CPU time for each board, which leaves out starting the process. */
function peerTimes({ width, height, mines }, count) {
  const { stdout } = spawnSync(PEER, ["--generate", count, "--time-generation", `${width}x${height}n${mines}`]);
  const times = [...String(stdout).matchAll(/: ([\d.]+)$/gm)].map(([, seconds]) => seconds * 1000);
  if (times.length !== count) throw new Error(`${PEER} timed ${times.length} boards, not ${count}`);
  return times;
}

function generation() {
  if (!existsSync(PEER)) throw new Error(`${PEER} is missing: install Debian's sgt-puzzles.`);
  for (const [width, height, mines, count] of [
    [16, 16, 40, 200],
    [30, 16, 99, 200],
    [30, 16, 170, 200],
    [100, 100, 2000, 60],
  ]) {
    const size = { width, height, mines };
    const generate = () => {
      if (!generateNoGuess(size, randomInt(width * height), randomInt)) throw new Error("No board was made");
    };
    const [, ours] = ["warm-up", "measured"].map(() => Array.from({ length: count }, () => timed(generate)));
    const theirs = peerTimes(size, count);
    for (const [name, share] of [
      ["median", 0.5],
      ["95th percentile", 0.95],
    ]) {
      const [own, peer] = [ours, theirs].map((times) => percentile(times, share));
      verdict(`${width}×${height}/${mines} ${name}, ${fixed(own)} ms against ${fixed(peer)} ms`, own / peer, {
        atMost: 1,
      });
    }
  }
}

function hardBoards() {
  for (const [level, size] of Object.entries(LEVELS)) {
    const aim = aimOf(size, "hard");
    const generate = () => {
      const start = randomInt(size.width * size.height);
      const began = performance.now();
      const layout = generateToOrder({ size, start, aim }, randomInt);
      const ms = performance.now() - began;
      const kinds = layout ? [...stopsOf(layout, [start])].map(({ kind }) => kind) : ["guess"];
      const [patterns, deep] = ["pattern", "deep"].map((kind) => kinds.filter((each) => each === kind).length);
      check(!kinds.includes("guess") && patterns >= aim.patterns && deep >= aim.deep, "A board missed its aim");
      return ms;
    };
    const times = Array.from({ length: 110 }, generate).slice(10);
    verdict(`hard ${level}, median`, median(times), { atMost: 250, unit: " ms" });
    verdict(`hard ${level}, 95th percentile`, percentile(times, 0.95), { atMost: 1000, unit: " ms" });
  }
}

function probabilities() {
  const records = readReference("positions.jsonl");
  const runs = Array.from({ length: 31 }, () =>
    records.map(({ rows, mines }) => timed(() => analyse(positionFrom(rows, mines)))),
  ).slice(10);
  const times = records.map((_, index) => median(runs.map((run) => run[index])));
  const total = times.reduce((sum, ms) => sum + ms);
  verdict(`60 positions, ${fixed(total)} ms against ${PEER_POSITIONS_MS} ms`, total / PEER_POSITIONS_MS, {
    atMost: 0.5,
  });
  verdict("the slowest position", Math.max(...times), { atMost: 20, unit: " ms" });
}

export default function solver() {
  probabilities();
  generation();
  hardBoards();
}
