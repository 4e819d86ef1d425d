import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Reference files are kept outside the project. */
export function referencePath(name) {
  return join(process.env.REFERENCE_DATA ?? "../shared/data", name);
}

export function readReferenceFile(name) {
  return readFileSync(referencePath(name));
}

/** The records of a reference file, one to a line. */
export function readReference(name) {
  return readReferenceFile(name)
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
