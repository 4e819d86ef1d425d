// npm run bench -- [name...]. docs/performance.md describes each benchmark.
import { cpus } from "node:os";

const NAMES = [
  "moves",
  "rival",
  "school",
  "paint",
  "real-games",
  "solver",
  "solver-load",
  "tables",
  "veteran",
  "winning-move",
  "watchers",
  "capacity",
  "soak",
  "neighbour",
  "storing",
  "kills",
  "slow-disk",
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ["moves"];
const unknown = chosen.find((name) => name !== "all" && !NAMES.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: all, ${NAMES.join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen.includes("all") ? NAMES : chosen) {
  console.log(`\n# ${name}`);
  await (await import(`./${name}.ts`)).default();
}
