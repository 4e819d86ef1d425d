// Makes a checkout ready to run. It runs before anything is installed, so it uses Node's own modules only.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** On Node 20, prepare.js replaces these two, so they are judged by whether the driver loads. */
const DRIVER = ["node_modules/better-sqlite3", "node_modules/node-addon-api"];

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

function matchesLockFile() {
  const record = "node_modules/.package-lock.json";
  if (!existsSync(record)) return false;
  const [wanted, installed] = ["package-lock.json", record].map((file) => JSON.parse(readFileSync(file)).packages);
  return Object.entries(wanted)
    .filter(([path, { optional, peer }]) => path !== "" && !optional && !peer && !DRIVER.includes(path))
    .every(([path, { version }]) => installed[path]?.version === version);
}

// It does not if it was installed for another major version of Node.
function driverLoads() {
  return spawnSync(process.execPath, ["-e", "new (require('better-sqlite3'))(':memory:')"]).status === 0;
}

if (!matchesLockFile() || !driverLoads()) npm("ci --include=dev --ignore-scripts");
npm("run --silent prepare");
