import { readFileSync } from "node:fs";

/** The settings for Node and the C library with which a file in deploy/ starts the server. */
export function launchSettings(file = "deploy/hypermines.service") {
  const lines = readFileSync(file, "utf8").match(/^(Environment=|ENV ).*/gm);
  const settings = lines.join(" ").matchAll(/(NODE_OPTIONS|MALLOC_\w+)=(\S+)/g);
  return Object.fromEntries([...settings].map(([, name, value]) => [name, value]));
}
