import { existsSync } from "node:fs";
import { DatabaseProblem, sqliteCodeOf } from "../db/database.ts";
import { packagePath } from "../web/paths.ts";
import { Failure } from "./failure.ts";

export const MIGRATIONS = packagePath("migrations");

/** Runs work on a database file. What the file or the disk is to blame for becomes one line, which `subject` begins. */
export function orExplain<T>(subject: string, advice: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof DatabaseProblem) throw new Failure(`${subject}: ${error.message}.`);
    if (!(error instanceof Error && (sqliteCodeOf(error) || "syscall" in error))) throw error;
    throw new Failure(`${subject}: ${error.message}. ${advice}`);
  }
}

export function withDatabaseAt<T>(path: string, work: () => T): T {
  return orExplain(
    `Cannot use the database at ${path}`,
    "Set DATABASE_PATH to a file in a folder that this user can write to, on a disk with room.",
    work,
  );
}

export function mustExist(databasePath: string): void {
  if (!existsSync(databasePath)) throw new Failure(`There is no database at ${databasePath}: set DATABASE_PATH.`);
}
