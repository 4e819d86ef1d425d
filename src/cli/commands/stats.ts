import { Command, InvalidArgumentError } from "commander";
import { megabytes } from "../../../views/ui/format.ts";
import { english } from "../../i18n/texts.ts";
import { LIMITS } from "../../rules/limits.ts";
import { statsOf } from "../../services/admin/stats.ts";
import { openForCommand, printRows } from "../moderating.ts";

function dayCountIn(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 to 9999.");
  return Number(text);
}

export const statsCommand = new Command("stats")
  .description("print players and games by day, the database's size and the last backup")
  .option("--days <count>", "how many days to go back", dayCountIn, LIMITS.statsDays)
  .option("--json", "print one JSON object")
  .action((options: { days: number; json?: boolean }) => {
    const stats = statsOf(openForCommand(), options.days);
    const lastBackupAt = stats.lastBackupAt === null ? null : new Date(stats.lastBackupAt).toISOString();
    if (options.json) return console.log(JSON.stringify({ ...stats, lastBackupAt }));

    const texts = english().stats;
    printRows(
      ["day", "players", "returning", "games"],
      stats.days.map(({ day, players, returning, games }) => [day, players, returning, games]),
    );
    console.log(`\n${stats.countedSince ? texts.since({ day: stats.countedSince }) : texts.notYet}`);
    console.log(`${texts.database}: ${megabytes(english(), stats.databaseBytes)}`);
    console.log(`${texts.room}: ${megabytes(english(), stats.roomBytes)}`);
    console.log(`${texts.lastBackup}: ${lastBackupAt ?? texts.noBackup}`);
  });
