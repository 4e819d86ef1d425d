import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { Command } from "commander";
import { copyDatabase } from "../../db/admin/copy.ts";
import { checkCopy, replaceDatabase } from "../../db/admin/restore.ts";
import { openToRead } from "../../db/database.ts";
import { readConfig } from "../config.ts";
import { Failure } from "../failure.ts";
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
  .argument("<file>", "where to write the copy; a file that is there is replaced once the copy is whole")
  .action((file: string) => {
    const { databasePath } = readConfig(process.env);
    mustExist(databasePath);
    refuseLiveFile(file, databasePath);
    const db = withDatabaseAt(databasePath, () => openToRead(databasePath));
    orExplain(
      `Cannot copy ${databasePath} to ${file}`,
      "Give a file that this user can write, on a disk with room.",
      () => {
        mkdirSync(dirname(file), { recursive: true });
        copyDatabase(db, file);
      },
    );
    db.$client.close();
    console.log(`Copied ${databasePath} to ${file}.`);
  });

export const restoreCommand = new Command("restore")
  .description("check a copy, and put it at DATABASE_PATH; the server must be stopped")
  .argument("<file>", "the copy")
  .action((file: string) => {
    const { databasePath } = readConfig(process.env);
    if (!existsSync(file)) throw new Failure(`There is no file at ${file}.`);
    refuseLiveFile(file, databasePath);
    orExplain(`Cannot restore from ${file}`, "Give a copy that `hypermines backup` made.", () =>
      checkCopy(file, MIGRATIONS),
    );
    const stamp = new Date().toISOString().replace(/\D/g, "");
    const kept = withDatabaseAt(databasePath, () => replaceDatabase(databasePath, file, stamp));
    console.log(`Restored ${databasePath} from ${file}.${kept ? ` What it replaced is kept at ${kept}.` : ""}`);
  });
