import { randomInt } from "node:crypto";
import { InvalidArgumentError, Option } from "commander";
import { DatabaseProblem, openDatabase } from "../db/database.ts";
import { formatOf } from "../db/migrate.ts";
import { SOURCE_PATTERN, startOfMinute } from "../rules/admin.ts";
import type { CommandDependencies } from "../services/admin/moderation.ts";
import { readConfig } from "./config.ts";
import { MIGRATIONS, mustExist, withDatabaseAt } from "./storage.ts";

/** A command has no players waiting on it, so it can wait for the server's lock. */
const PATIENCE_MS = 10_000;

/** Opens the server's database for the owner's command. It is safe while the server runs. */
export function openForCommand(): CommandDependencies {
  const { databasePath } = readConfig(process.env);
  mustExist(databasePath);
  const db = withDatabaseAt(databasePath, () => {
    const opened = openDatabase(databasePath, PATIENCE_MS);
    const { format, latest } = formatOf(opened, MIGRATIONS);
    // Migrating here would pull the database from under an older server that is still running.
    if (format < latest)
      throw new DatabaseProblem("it is from an older release. Start `hypermines serve` once to migrate it");
    return opened;
  });
  process.once("exit", () => db.$client.close());
  return { db, now: Date.now, random: randomInt };
}

/** A flag for each state that a list can be kept to. */
export function stateOptions(states: readonly string[], rows: string): Option[] {
  return states.map((state) =>
    new Option(`--${state}`, `only ${state} ${rows}`).conflicts(states.filter((other) => other !== state)),
  );
}

export function stateIn<State extends string>(
  states: readonly State[],
  flags: Partial<Record<NoInfer<State>, boolean>>,
): State | undefined {
  return states.find((state) => flags[state]);
}

function minuteIn(text: string): number {
  const instant = startOfMinute(text);
  if (Number.isNaN(instant)) throw new InvalidArgumentError("Give a minute in UTC, such as 2026-01-31T09:30.");
  return instant;
}

export function batchOptions(): Option[] {
  return [
    new Option("--source <source>", "the scores from one source").argParser((text) => {
      if (!SOURCE_PATTERN.test(text)) throw new InvalidArgumentError("Give a source as `scores list` prints it.");
      return text;
    }),
    new Option("--from <minute>", "the scores from this UTC minute, such as 2026-01-31T09:30").argParser(minuteIn),
    new Option("--to <minute>", "and up to the end of this one").argParser(minuteIn),
  ];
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
