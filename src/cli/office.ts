import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { InvalidArgumentError, Option } from "commander";
import { type Db, openDatabase } from "../db/database.ts";
import { migrateDatabase } from "../db/migrate.ts";
import { packagePath } from "../web/paths.ts";
import { readConfig } from "./config.ts";
import { Failure } from "./failure.ts";

/** A command has no players waiting on it, so it can wait for the server's lock. */
const PATIENCE_MS = 10_000;

/** Opens the server's database for an operator's command. It is safe while the server runs. */
export function openOffice(): { db: Db; now: () => number; random: (bound: number) => number } {
  const { databasePath } = readConfig(process.env);
  if (!existsSync(databasePath)) throw new Failure(`There is no database at ${databasePath}: set DATABASE_PATH.`);
  const db = openDatabase(databasePath, PATIENCE_MS);
  migrateDatabase(db, packagePath("migrations"));
  process.once("exit", () => db.$client.close());
  return { db, now: Date.now, random: randomInt };
}

/** An id, or a link that holds one. */
export function idIn(given: string): string {
  return /\/(?:games|players)\/([\w-]+)/.exec(given)?.[1] ?? given;
}

export function limitOption(): Option {
  return new Option("--limit <rows>", "the most rows to list").default(50).argParser((text) => {
    if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 to 999999.");
    return Number(text);
  });
}

/** Prints tab-separated rows under a heading. A name holds no tab or other control character. */
export function printRows(columns: string[], rows: (string | number)[][]): void {
  for (const row of [columns, ...rows]) console.log(row.join("\t"));
}
