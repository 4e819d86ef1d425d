import { Command, Option } from "commander";
import { searchScores } from "../../db/admin/moderation.ts";
import { dayOf } from "../../rules/calendar.ts";
import { dailyContest } from "../../rules/daily.ts";
import { levelContest } from "../../rules/scores.ts";
import { LEVEL_NAMES, type Level, MODES, type Mode } from "../../rules/size.ts";
import { hideScore } from "../../services/admin/moderation.ts";
import { existingPlayer } from "../../services/play/access.ts";
import { idIn, limitOption, openForCommand, printRows } from "../moderating.ts";

interface ListOptions {
  readonly level?: Level;
  readonly mode: Mode;
  readonly daily?: string;
  readonly player?: string;
  readonly hidden?: boolean;
  readonly limit: number;
}

export const scoresCommand = new Command("scores").description("list, hide and restore scores");

scoresCommand
  .command("list")
  .description("list scores: the fastest of one table, or else the latest")
  .addOption(new Option("--level <level>", "one level's table").choices(LEVEL_NAMES))
  .addOption(new Option("--mode <mode>", "with --level").choices(MODES).default("classic"))
  .addOption(new Option("--daily <day>", "one day's table, such as 2026-01-31").conflicts("level"))
  .option("--player <player>", "one player's scores, by id or link", idIn)
  .option("--hidden", "only hidden scores")
  .addOption(limitOption())
  .action(({ level, mode, daily, player, hidden, limit }: ListOptions) => {
    const { db } = openForCommand();
    const contest = level ? levelContest(level, mode) : daily && dailyContest(daily);
    const playerId = player ? existingPlayer(db, player).id : undefined;
    const rows = searchScores(db, { contest, playerId, hidden, limit }).map(({ score, player, gameId }) => {
      const shown = score.hidden ? "hidden" : player.hidden ? "player hidden" : "shown";
      return [gameId, score.contest, score.ms, score.bbbv, dayOf(score.at), shown, player.publicId, player.name];
    });
    printRows(["game", "table", "ms", "3BV", "date", "state", "player", "name"], rows);
  });

for (const [name, hidden, description] of [
  ["hide", true, "take a score out of the tables; its player's next best moves up"],
  ["restore", false, "put a hidden score back"],
] as const) {
  scoresCommand
    .command(name)
    .description(description)
    .argument("<game>", "the game's id or link", idIn)
    .action((gameId: string) => {
      hideScore(openForCommand(), gameId, hidden);
      console.log(`The score of game ${gameId} is ${hidden ? "hidden" : "restored"}.`);
    });
}
