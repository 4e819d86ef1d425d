// `npm run dev` runs this again whenever a file is saved. It builds, and serves unless the build found errors.
import { spawnSync } from "node:child_process";

const { status } = spawnSync("npm run --silent build", { shell: true, stdio: "inherit" });
if (status === 0) await import("../dist/src/cli/main.js");
