import { Command } from "commander";
import { endsBlock, minuteOf } from "../../rules/admin.ts";
import { findActRow, listActs } from "../../services/admin/lists.ts";
import { undo } from "../../services/admin/moderation.ts";
import { limitOption, openForCommand, printRows } from "../moderating.ts";

export const logCommand = new Command("log")
  .description("list the owner's acts, the latest first")
  .addOption(limitOption())
  .action(({ limit }: { limit: number }) => {
    const { rows } = listActs(openForCommand(), undefined, limit);
    printRows(
      ["act", "time", "kind", "subject", "changes", "state"],
      rows.map((act) => [act.id, minuteOf(act.at), act.kind, act.subject, act.changes, act.undone ? "undone" : "done"]),
    );
  });

export const undoCommand = new Command("undo")
  .description("undo acts from the log")
  .argument("<act...>", "their numbers")
  .action(async (ids: string[]) => {
    const deps = openForCommand();
    // An earlier act's changes can be set back only once a later one's have been.
    for (const id of ids.map(Number).sort((a, b) => b - a)) {
      await undo(deps, id);
      const act = findActRow(deps, id);
      const left = act?.leftAlone;
      const note = left ? ` Left alone, because they were changed again since: ${left} of its changes.` : "";
      console.log(`Act ${id} is undone.${note}`);
      if (act && endsBlock(act))
        console.log("Wins that came in during the block stay hidden. `scores restore --source` shows them.");
    }
  });
