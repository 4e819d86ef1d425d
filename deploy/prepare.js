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

function replaceGlobalLink() {
  const destination = join(execSync("npm root --global", { encoding: "utf8" }).trim(), "hypermines");
  if (!existsSync(destination) || realpathSync(destination) !== checkout) return;
  unlinkSync(destination);
  mkdirSync(destination);
}

if (cache && existsSync(cache) && checkout.startsWith(realpathSync(cache) + sep)) replaceGlobalLink();
if (!existsSync("node_modules")) {
  execSync("npm ci --global=false --location=project --prefix=. --include=dev --ignore-scripts", { stdio: "inherit" });
}
execSync("npm run build", { stdio: "inherit" });
