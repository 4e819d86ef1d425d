import { Command, Option } from "commander";
import { searchPlayers } from "../../db/admin/moderation.ts";
import { idIn, PLAYER_STATES, type PlayerAct, type PlayerState } from "../../rules/admin.ts";
import { actOnPlayers } from "../../services/admin/moderation.ts";
import { existingPlayer } from "../../services/visitors/visitors.ts";
import { limitOption, openForCommand, printRows, stateIn, stateOptions } from "../moderating.ts";

export const playersCommand = new Command("players").description("list, hide, trust, rename and delete players");

const list = playersCommand
  .command("list")
  .description("list players, the newest first")
  .option("--name <text>", "only names that hold this text")
  .addOption(limitOption())
  .action((options: { name?: string; limit: number } & Partial<Record<PlayerState, boolean>>) => {
    const search = { name: options.name, state: stateIn(PLAYER_STATES, options) };
    const found = searchPlayers(openForCommand().db, search, options.limit);
    printRows(
      ["player", "state", "name"],
      found.map(({ player: { publicId, hidden, name } }) => [publicId, hidden ? "hidden" : "shown", name]),
    );
  });
for (const option of stateOptions(PLAYER_STATES, "players")) list.addOption(option);

/** Without `outcome`, it prints each player's new name. */
function playerCommand(name: string, kind: PlayerAct, description: string, outcome?: string): Command {
  return playersCommand
    .command(name)
    .description(description)
    .argument("<player...>", "the players' ids or links")
    .action(async (given: string[]) => {
      const [deps, ids] = [openForCommand(), given.map(idIn)];
      await actOnPlayers(deps, kind, ids);
      for (const id of ids)
        console.log(`Player ${id} is ${outcome ?? `now called ${existingPlayer(deps.db, id).name}`}.`);
    });
}

playerCommand("hide", "hidePlayer", "keep a player's page and scores, past and future, from everyone else", "hidden");
playerCommand("restore", "restorePlayer", "show a hidden player again", "restored");
playerCommand("trust", "trust", "show a player's held scores, and hold none of theirs again", "trusted");
playerCommand("distrust", "distrust", "screen a trusted player's wins again", "no longer trusted");
playerCommand("reset-name", "resetName", "give a player a generated name");
playerCommand("keep-name", "keepName", "dismiss the reports of a player's name", "keeping their name");
playerCommand("delete", "delete", "delete a player and all their games", "deleted").addOption(
  new Option("--yes", "confirm it, since it cannot be undone").makeOptionMandatory(),
);
