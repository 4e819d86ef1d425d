import { Command, Option } from "commander";
import { searchScores } from "../../db/admin/moderation.ts";
import { english } from "../../i18n/texts.ts";
import { type Batch, idIn, SCORE_STATES, type ScoreState } from "../../rules/admin.ts";
import { dayOf } from "../../rules/calendar.ts";
import { dailyContest } from "../../rules/daily.ts";
import { levelContest } from "../../rules/scores.ts";
import { LEVEL_NAMES, type Level, MODES, type Mode } from "../../rules/size.ts";
import { findActRow } from "../../services/admin/lists.ts";
import { actOnBatch, actOnScores } from "../../services/admin/moderation.ts";
import { rebuildTables } from "../../services/admin/tables.ts";
import { existingPlayer } from "../../services/visitors/visitors.ts";
import { Failure } from "../failure.ts";
import { batchOptions, limitOption, openForCommand, printRows, stateIn, stateOptions } from "../moderating.ts";

interface ListOptions extends Batch, Partial<Record<ScoreState, boolean>> {
  readonly level?: Level;
  readonly mode: Mode;
  readonly daily?: string;
  readonly player?: string;
  readonly limit: number;
}

export const scoresCommand = new Command("scores").description(
  "list, approve, hide and restore scores, and rebuild the tables",
);

const list = scoresCommand
  .command("list")
  .description("list scores: the fastest of one table, or else the latest")
  .addOption(new Option("--level <level>", "one level's table").choices(LEVEL_NAMES))
  .addOption(new Option("--mode <mode>", "with --level").choices(MODES).default("classic"))
  .addOption(new Option("--daily <day>", "one day's table, such as 2026-01-31").conflicts("level"))
  .option("--player <player>", "one player's scores, by id or link", idIn)
  .addOption(limitOption())
  .action((options: ListOptions) => {
    const { level, mode, daily, player, source, from, to, limit } = options;
    const { db } = openForCommand();
    const contest = level ? levelContest(level, mode) : daily && dailyContest(daily);
    const playerId = player ? existingPlayer(db, player).id : undefined;
    const search = { contest, playerId, source, from, to, state: stateIn(SCORE_STATES, options) };
    const rows = searchScores(db, search, limit).map(({ score, player, gameId }) => {
      const shown = score.hidden ? "hidden" : player.hidden ? "player hidden" : score.held ? "held" : "shown";
      return [
        gameId,
        score.contest,
        score.ms,
        score.bbbv,
        dayOf(score.at),
        shown,
        player.publicId,
        player.name,
        score.source ?? "",
        score.signals,
      ];
    });
    printRows(["game", "table", "ms", "3BV", "date", "state", "player", "name", "source", "signals"], rows);
  });
for (const option of [...stateOptions(SCORE_STATES, "scores"), ...batchOptions()]) list.addOption(option);

for (const [kind, outcome, description] of [
  ["hide", "hidden", "take scores out of the tables; each player's next best moves up"],
  ["restore", "restored", "put hidden scores back"],
  ["approve", "approved", "show held scores, and dismiss reports of them"],
  ["block", "hidden, and its source blocked", "hide scores, and new wins from their sources too"],
  ["unblock", "from a source that is not blocked", "end the block on some scores' sources"],
] as const) {
  const command = scoresCommand
    .command(kind)
    .description(description)
    .argument("[game...]", "the games' ids or links, unless the options choose the scores")
    .action(async (given: string[], batch: Batch) => {
      const isBatch = Object.keys(batch).length > 0;
      if (isBatch === given.length > 0) throw new Failure("Give either games, or else --source or --from and --to.");
      const [deps, ids] = [openForCommand(), given.map(idIn)];
      const act = await (isBatch ? actOnBatch(deps, kind, batch) : actOnScores(deps, kind, ids));
      for (const id of ids) console.log(`The score of game ${id} is ${outcome}.`);
      if (isBatch)
        console.log(
          act
            ? `Act ${act} made ${english().admin.changes({ count: findActRow(deps, act)?.changes ?? 0 })}.`
            : "Nothing changed.",
        );
    });
  for (const option of batchOptions()) command.addOption(option);
}

scoresCommand
  .command("rebuild")
  .description("make the tables afresh from the scores")
  .action(async () => console.log(english().admin.rebuilt({ players: await rebuildTables(openForCommand()) })));
