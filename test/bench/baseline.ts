import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";

/** The last release, which this code is measured against. */
export const BASELINE = "06d5385";

/** Builds that commit from the repository's history, once, on today's packages. Returns the path of its command. */
export function baselineBin() {
  // Under node_modules, so that it finds the packages that are installed here.
  const folder = resolve("node_modules/.cache", `hypermines-${BASELINE}`);
  const bin = resolve(folder, "dist/src/cli/main.js");
  if (existsSync(bin)) return bin;
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-x", "-C", folder], {
    input: execFileSync("git", ["archive", BASELINE], { maxBuffer: 2 ** 28 }),
  });
  execFileSync("npx", ["tsc", "-p", folder], { stdio: "inherit" });
  return bin;
}
