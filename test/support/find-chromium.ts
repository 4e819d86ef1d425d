import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function installed() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const usual = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
  ];
  return [...onPath, ...usual, chromium.executablePath()].find(existsSync);
}

function afterRunning(command) {
  console.log(`No Chromium was found. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
  return installed();
}

export function findChromium() {
  const stated = process.env.CHROME_PATH;
  if (stated && !existsSync(stated)) throw new Error(`CHROME_PATH is ${stated}, and there is no such file.`);
  const canUseApt = process.getuid?.() === 0 && existsSync("/usr/bin/apt-get");
  const path =
    stated ||
    installed() ||
    (canUseApt &&
      afterRunning("apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium")) ||
    afterRunning("npx playwright-core install chromium --no-shell");
  if (!path) throw new Error("The tests need Chromium or Chrome. Install one, or set CHROME_PATH to its executable.");
  return path;
}

/** Vitest's global set-up: look once, before the workers start. */
export default function setup() {
  process.env.CHROME_PATH = findChromium();
}
