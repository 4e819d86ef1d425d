// The jobs that the worker thread runs, each by its exported name.

import { randomInt } from "node:crypto";
import { constants, setPriority } from "node:os";
import type { Layout } from "../rules/layout.ts";
import type { Order } from "../rules/stops.ts";
import { generateToOrder } from "../solver/to-order.ts";

export { hintsFor } from "../solver/hint.ts";
export { markTaps } from "../solver/puzzles.ts";
export { readBoard, readReplay } from "./imports.ts";
export { film, momentBefore, rawvf, reviewLog, screenLog, timeLog } from "./recordings.ts";
export { hasDrillAt, puzzleOfSeed, seedThatSuits, streakPuzzleOfSeed, studyLogs } from "./studies.ts";

export function generate(order: Order): Layout | null {
  return generateToOrder(order, randomInt);
}

// On one core, moves come first. Only Linux gives a thread a priority of its own.
try {
  if (process.platform === "linux") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // The process is below that priority already, or may not change it. Either way the jobs still run.
}
