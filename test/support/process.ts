import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { resolve } from "node:path";

export const BIN = resolve("dist/src/cli/main.js");

/** Runs the built command to its end. */
export function hypermines(args, { env = {}, ...options } = {}) {
  const all = { encoding: "utf8", timeout: 50_000, maxBuffer: 2 ** 28, env: { ...process.env, ...env }, ...options };
  return spawnSync(process.execPath, [BIN, ...args], all);
}

/** Starts a server in a process of its own, and waits until it prints its address. */
export async function serveInProcess(env, { command = [process.execPath, BIN, "serve"], cwd = undefined } = {}) {
  const child = spawn(command[0], command.slice(1), {
    cwd,
    env: { ...process.env, PORT: "0", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const url = await new Promise((found, failed) => {
    child.stdout.on("data", function look(chunk) {
      const address = /ready at (http:\S+)/.exec(chunk)?.[1];
      if (!address) return;
      child.stdout.off("data", look).resume();
      found(address);
    });
    exited.then(([code]) => failed(new Error(`The server stopped with code ${code}`)));
  });
  return {
    url,
    child,
    stop: (signal = "SIGTERM") => {
      child.kill(signal);
      return exited;
    },
    /** Linux only. */
    memoryMb: (field = "VmRSS") =>
      Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) / 1024,
  };
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
