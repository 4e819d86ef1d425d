import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { copyDatabase } from "../copy.ts";
import { checkWhole, isDamage } from "../damage.ts";
import { DatabaseProblem, type Db, sqliteCodeOf, withReader } from "../database.ts";
import { checkReferences } from "../migrate.ts";

/** Copies a database to `path`, once the copy has been checked. Unless `force` is set, an emptied one replaces no backup. */
export function backUp(db: Db, path: string, { force = false }): void {
  copyDatabase(db, path, (partial) =>
    withReader(partial, (copy) => {
      checkWhole(copy.$client);
      if (!copy.$client.prepare("select 1 from sqlite_schema where name = 'players'").get()) {
        throw new DatabaseProblem("the database is empty, or is not a Hypermines database. Restore a backup");
      }
      checkReferences(copy);
      const lost = force || !existsSync(path) ? undefined : whatIsLost(path, copy);
      if (lost) {
        throw new DatabaseProblem(
          `the database has none of the ${lost} in that backup, so it may have been emptied by accident. Restore the backup, or replace it with --force`,
        );
      }
    }),
  );
}

/** Players are matched by id, because a server that starts on an emptied file soon has new ones. */
function whatIsLost(olderPath: string, { $client: copy }: Db): "players" | "scores" | undefined {
  const has = (client: Db["$client"], table: string): boolean => !!client.prepare(`select 1 from ${table}`).get();
  const findPlayer = copy.prepare("select 1 from players where public_id = ?");
  try {
    return withReader(olderPath, ({ $client: older }) => {
      if (has(older, "scores") && !has(copy, "scores")) return "scores";
      for (const id of older.prepare("select public_id from players").pluck().iterate()) {
        if (findPlayer.get(id)) return undefined;
      }
      return has(older, "players") ? "players" : undefined;
    });
  } catch (error) {
    // A file that is damaged, or lacks our tables, is no good backup.
    if (isDamage(error) || sqliteCodeOf(error) === "SQLITE_ERROR") return undefined;
    throw error;
  }
}

/** The time is kept beside the database and not in it, so a backup needs no write lock and a restore does not undo it. */
function recordOf(databasePath: string): string {
  return `${realpathSync(databasePath)}.last-backup`;
}

export function recordBackup(databasePath: string, at: number): void {
  writeFileSync(recordOf(databasePath), `${new Date(at).toISOString()}\n`);
}

/** When the `backup` command last succeeded, if it ever has. */
export function lastBackupAt({ $client: client }: Db): number | undefined {
  const record = recordOf(client.name);
  return (existsSync(record) && Date.parse(readFileSync(record, "utf8").trim())) || undefined;
}
