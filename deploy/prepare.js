// Builds the package whenever npm installs or packs a checkout. It uses Node's own modules only.
//
// For `npm install --global git+URL`, npm clones into its cache and runs `npm install` there, but lets that inherit
// --global. So the clone gets no compiler, and the folder that the package is bound for becomes a link to the clone,
// which is about to be deleted. Both are mended here. package.json bundles one dependency because npm unpacks such a
// package before the others, which would otherwise be half written in that folder when it is replaced.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join, sep } from "node:path";

const checkout = realpathSync(".");
const cache = process.env.npm_config_cache;
const isNpmsClone = cache && existsSync(cache) && checkout.startsWith(realpathSync(cache) + sep);

function installHere(command) {
  execSync(`npm ${command} --global=false --location=project --prefix=. --include=dev`, { stdio: "inherit" });
}

function replaceGlobalLink() {
  const destination = join(execSync("npm root --global", { encoding: "utf8" }).trim(), "hypermines");
  if (!existsSync(destination) || realpathSync(destination) !== checkout) return;
  unlinkSync(destination);
  mkdirSync(destination);
}

// The lock file has version 13 of the SQLite driver, which carries its binaries in this folder, and crashes Node 20.
// An install from a tarball has no lock file, and there npm picks the version by itself.
function hasTooNewDriver() {
  return Number.parseInt(process.versions.node, 10) < 22 && existsSync("node_modules/better-sqlite3/prebuilds");
}

if (isNpmsClone) replaceGlobalLink();
if (!existsSync("node_modules")) installHere("ci --ignore-scripts");
if (!isNpmsClone && hasTooNewDriver()) {
  console.log("Compiling an older SQLite driver for this Node, which takes about two minutes. Node 22 needs none.");
  installHere("install --no-save better-sqlite3@12.11.1");
}
execSync("npm run build", { stdio: "inherit" });
