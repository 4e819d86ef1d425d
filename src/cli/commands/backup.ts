import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { Command } from "commander";
import { backUp, recordBackup } from "../../db/admin/backup.ts";
import { checkCopy, type Restored, replaceDatabase } from "../../db/admin/restore.ts";
import { withReader } from "../../db/database.ts";
import { LIMITS } from "../../rules/limits.ts";
import { readConfig } from "../config.ts";
import { Failure, RESTORE_ADVICE } from "../failure.ts";
import { MIGRATIONS, mustExist, orExplain, withDatabaseAt } from "../storage.ts";

function refuseLiveFile(file: string, databasePath: string): void {
  const identity = (path: string): string | undefined => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats && `${stats.dev} ${stats.ino}`;
  };
  if (existsSync(file) && ["", "-wal", "-shm"].some((suffix) => identity(databasePath + suffix) === identity(file))) {
    throw new Failure(`${file} is the live database itself: give another file.`);
  }
}

export const backupCommand = new Command("backup")
  .description("copy the database at DATABASE_PATH; safe while people play")
  .argument("<file>", "where to write the copy; a file that is there is replaced once the copy is checked")
  .option("--force", "replace a backup even if the database has none of its players or scores")
  .action((file: string, options: { force?: boolean }) => {
    const { databasePath } = readConfig(process.env);
    mustExist(databasePath);
    refuseLiveFile(file, databasePath);
    const advice = {
      ifDamaged: RESTORE_ADVICE,
      otherwise: "Give a file that this user can write, on a disk with room.",
    };
    withDatabaseAt(databasePath, () =>
      withReader(databasePath, (db) =>
        orExplain(`Cannot copy ${databasePath} to ${file}`, advice, () => {
          mkdirSync(dirname(file), { recursive: true });
          backUp(db, file, options);
        }),
      ),
    );
    console.log(`Copied ${databasePath} to ${file}.`);
    try {
      recordBackup(databasePath, Date.now());
    } catch (error) {
      console.error(`hypermines: The copy is whole, but its time was not recorded: ${(error as Error).message}.`);
    }
  });

function notesOn({ kept, deleted, unknown, revokedLinks, unread }: Restored): string[] {
  const cause = kept ? "The replaced file could not be read" : "There was no database to replace";
  return [
    kept && `The server deletes that file after ${LIMITS.copyDays} days.`,
    "Every owner's sign-in has ended: `hypermines admin-link` makes a new one.",
    deleted > 0 && `Players who were deleted since the copy, and stay deleted: ${deleted}.`,
    unread.length > 0 && `${cause}, so these could not be carried over from it: ${unread.join(", ")}.`,
    unknown > 0 &&
      `Players who are back as the copy has them, because nothing shows what they have deleted or revoked since: ${unknown}. Secret links revoked for that reason: ${revokedLinks}.`,
  ].filter((line) => typeof line === "string");
}

export const restoreCommand = new Command("restore")
  .description("check a copy, and put it at DATABASE_PATH; the server must be stopped")
  .argument("<file>", "the copy")
  .action((file: string) => {
    const { databasePath } = readConfig(process.env);
    if (!existsSync(file)) throw new Failure(`There is no file at ${file}.`);
    refuseLiveFile(file, databasePath);
    const advice = { ifDamaged: "Give another backup.", otherwise: "Give a copy that `hypermines backup` made." };
    orExplain(`Cannot restore from ${file}`, advice, () => checkCopy(file, MIGRATIONS));
    const restored = withDatabaseAt(databasePath, () => replaceDatabase(databasePath, file, new Date()));
    const { kept } = restored;
    console.log(`Restored ${databasePath} from ${file}.${kept ? ` What it replaced is kept at ${kept}.` : ""}`);
    for (const line of notesOn(restored)) console.log(line);
  });
