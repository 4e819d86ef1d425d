import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { launchSettings } from "../support/launch.ts";
import { BIN, serveInProcess } from "../support/process.ts";
import { scratchFolder } from "../support/server.ts";

export function percentile(values, share) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export function median(values) {
  return percentile(values, 0.5);
}

export function fixed(value) {
  return value >= 100 || Number.isInteger(value) ? value.toFixed(0) : value.toPrecision(3);
}

/** Prints a figure beside its target, and says plainly when it misses. */
export function verdict(label, value, { atMost = Infinity, atLeast = -Infinity, unit = "×" }) {
  const target = atMost < Infinity ? `at most ${atMost}` : `at least ${atLeast}`;
  console.log(
    `${label}: ${fixed(value)}${unit} (${target}: ${value <= atMost && value >= atLeast ? "met" : "MISSED"})`,
  );
}

export async function inScratchFolder(work) {
  const folder = scratchFolder();
  try {
    return await work((name) => join(folder, name));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const canPin = spawnSync("taskset", ["-c", "1", "true"]).status === 0;

/** The default limits, behind a proxy on loopback that names each player's address. */
export const LIMITS_ON = { RATE_LIMIT: "on", TRUST_PROXY: "127.0.0.1" };

/** Runs `work` against a server that is launched as the unit launches it. With `oneCore`, all of its threads share core 0, and we take core 1. */
export async function withServer(databasePath, work, { oneCore = true, args = [BIN, "serve"], env = {} } = {}) {
  const pin = oneCore && canPin;
  if (oneCore && !canPin) console.log("taskset is missing, so the server is not held to one core.");
  const pinSelf = (cores) => pin && spawnSync("taskset", ["-acp", cores, String(process.pid)]);
  const command = [...(pin ? ["taskset", "-c", "0"] : []), process.execPath, ...args];
  const settings = { DATABASE_PATH: databasePath, RATE_LIMIT: "off", ...launchSettings(), ...env };
  const server = await serveInProcess(settings, { command });
  pinSelf("1");
  try {
    return await work({ ...server, databasePath });
  } finally {
    pinSelf("0-1023");
    await server.stop();
  }
}

/** The median of some figures, with the lowest and the highest. */
export function spread(values) {
  return `median ${fixed(median(values))}, from ${fixed(Math.min(...values))} to ${fixed(Math.max(...values))}`;
}

/** Stops a benchmark whose figures would not mean what they say. */
export function check(holds, problem) {
  if (!holds) throw new Error(problem);
}

/** Node's arguments to run some code in a server's process before the server starts. */
export function preloading(code) {
  return ["--import", `data:text/javascript,${encodeURIComponent(code)}`];
}
