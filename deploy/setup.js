// Makes a checkout ready to run. It runs before anything is installed, so it uses Node's own modules only.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

function matchesLockFile() {
  const record = "node_modules/.package-lock.json";
  if (!existsSync(record)) return false;
  const [wanted, installed] = ["package-lock.json", record].map((file) => JSON.parse(readFileSync(file)).packages);
  return Object.entries(wanted).every(
    ([path, { version, optional, peer }]) => path === "" || optional || peer || installed[path]?.version === version,
  );
}

// The SQLite driver is compiled for one major version of Node.
function sqliteLoads() {
  return spawnSync(process.execPath, ["-e", "new (require('better-sqlite3'))(':memory:')"]).status === 0;
}

if (matchesLockFile() && sqliteLoads()) {
  npm("run --silent build");
} else {
  console.log("Installing. Where SQLite has to be compiled, this takes about two minutes, once.");
  npm("ci --include=dev");
}
