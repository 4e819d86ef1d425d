import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The bytes of a reference file, which is kept outside the project. */
export function readReferenceFile(name) {
  return readFileSync(join(process.env.REFERENCE_DATA ?? "../shared/data", name));
}

/** The records of a reference file, one to a line. */
export function readReference(name) {
  return readReferenceFile(name)
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
