import { closeSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import type { Db } from "./database.ts";

/** Writes a consistent copy of a database that may be in use. `path` gets a whole copy, or is left as it was if that or `check` fails. */
export function copyDatabase({ $client: client }: Db, path: string, check?: (partial: string) => void): void {
  const partial = `${path}.partial`;
  const removePartial = (): void => {
    for (const suffix of ["", "-journal"]) rmSync(partial + suffix, { force: true });
  };
  // A process that was killed in mid-copy leaves these behind.
  removePartial();
  try {
    client.prepare("vacuum into ?").run(partial);
    check?.(partial);
    // SQLite does not sync this file itself.
    const file = openSync(partial, "r+");
    fsyncSync(file);
    closeSync(file);
    renameSync(partial, path);
  } finally {
    removePartial();
  }
}
