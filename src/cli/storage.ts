import { existsSync } from "node:fs";
import { isDamage } from "../db/damage.ts";
import { DatabaseProblem, sqliteCodeOf } from "../db/database.ts";
import { packagePath } from "../paths.ts";
import { Failure, RESTORE_ADVICE } from "./failure.ts";

export const MIGRATIONS = packagePath("migrations");

interface Advice {
  readonly ifDamaged: string;
  readonly otherwise: string;
}

/** What the file or the disk is to blame for becomes one line, which `subject` begins. Other errors stay as they are. */
function explained(subject: string, advice: Advice, error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if (error instanceof DatabaseProblem) return new Failure(`${subject}: ${error.message}.`);
  // Drizzle's own message quotes the whole query.
  if (sqliteCodeOf(error.cause)) return explained(subject, advice, error.cause);
  if (isDamage(error)) return new Failure(`${subject}: the file is damaged (${error.message}). ${advice.ifDamaged}`);
  if (!(sqliteCodeOf(error) || "syscall" in error)) return error;
  return new Failure(`${subject}: ${error.message}. ${advice.otherwise}`);
}

export function orExplain<T>(subject: string, advice: Advice, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explained(subject, advice, error);
  }
}

export function explainedAt(path: string, error: unknown): unknown {
  // With its first page lost, a database cannot be told from any other file.
  const ifOther = sqliteCodeOf(error) === "SQLITE_NOTADB" ? " Set DATABASE_PATH if this is the wrong file." : "";
  const otherwise = "Set DATABASE_PATH to a file in a folder that this user can write to, on a disk with room.";
  return explained(`Cannot use the database at ${path}`, { ifDamaged: RESTORE_ADVICE + ifOther, otherwise }, error);
}

export function withDatabaseAt<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explainedAt(path, error);
  }
}

export function mustExist(databasePath: string): void {
  if (!existsSync(databasePath)) throw new Failure(`There is no database at ${databasePath}: set DATABASE_PATH.`);
}
