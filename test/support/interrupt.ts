import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "vitest";
import { BIN } from "./process.ts";

/** Kills a command just before it puts a file in place whose name ends in `before`, once it has printed `printed`. */
export async function interrupt(args, env, { before, printed = "" }) {
  const child = spawn(process.execPath, ["--import", "./test/support/stall.js", BIN, ...args], {
    env: { ...process.env, PORT: "0", STALL_BEFORE: before, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  try {
    for (const text of ["stalled", printed]) await expect.poll(() => output, { timeout: 30_000 }).toContain(text);
  } finally {
    child.kill("SIGKILL");
    await exited;
  }
}
