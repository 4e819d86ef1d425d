import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The records of a reference file, which is kept outside the project. */
export function readReference(name) {
  const path = join(process.env.REFERENCE_DATA ?? "../shared/data", name);
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
