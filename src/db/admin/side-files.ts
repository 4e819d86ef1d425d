// The files that lie beside a database. Those that upgrades and restores leave hold all that the database held.
import { chmodSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const WORKING_SUFFIX = /^(|-wal|-shm|\.lock|\.last-backup)$/;
/** This matches a copy that was cut short too, and SQLite's own files for a copy. */
const COPY_SUFFIX = /^\.(format-\d+\.bak|replaced-\d+|restoring)(\.partial)?(-wal|-shm|-journal)?$/;

/** If the database's path is a symbolic link, some files lie beside the link and some beside its target. */
function filesBeside(databasePath: string, suffix: RegExp): string[] {
  return [...new Set([databasePath, realpathSync(databasePath)])].flatMap((path) => {
    const [folder, name] = [dirname(path), basename(path)];
    return readdirSync(folder)
      .filter((file) => file.startsWith(name) && suffix.test(file.slice(name.length)))
      .map((file) => join(folder, file));
  });
}

/** Closes a database and the files beside it to every user but their owner. */
export function makePrivate(databasePath: string): void {
  for (const file of [WORKING_SUFFIX, COPY_SUFFIX].flatMap((suffix) => filesBeside(databasePath, suffix))) {
    const { mode } = statSync(file);
    if (mode & 0o077) chmodSync(file, mode & 0o700);
  }
}

/** Deletes one file that an upgrade or a restore left before an instant. Returns how many went. */
export function pruneCopy(databasePath: string, before: number): number {
  const due = filesBeside(databasePath, COPY_SUFFIX).find((file) => statSync(file).mtimeMs < before);
  if (due) rmSync(due);
  return due ? 1 : 0;
}
