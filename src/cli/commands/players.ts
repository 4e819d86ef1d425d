import { Command } from "commander";
import { searchPlayers } from "../../db/admin/moderation.ts";
import { hidePlayer, resetName } from "../../services/admin/moderation.ts";
import { idIn, limitOption, openForCommand, printRows } from "../moderating.ts";

export const playersCommand = new Command("players").description("list, hide and restore players, and reset a name");

playersCommand
  .command("list")
  .description("list players, the newest first")
  .option("--name <text>", "only names that hold this text")
  .option("--hidden", "only hidden players")
  .addOption(limitOption())
  .action((search: { name?: string; hidden?: boolean; limit: number }) => {
    const found = searchPlayers(openForCommand().db, search);
    printRows(
      ["player", "state", "name"],
      found.map(({ publicId, hidden, name }) => [publicId, hidden ? "hidden" : "shown", name]),
    );
  });

function playerCommand(name: string, description: string, act: (id: string) => string | Promise<string>): void {
  playersCommand
    .command(name)
    .description(description)
    .argument("<player>", "the player's id or link", idIn)
    .action(async (id: string) => console.log(`Player ${id} is ${await act(id)}.`));
}

playerCommand("hide", "keep a player's page and scores, past and future, from everyone else", async (id) => {
  await hidePlayer(openForCommand(), id, true);
  return "hidden";
});
playerCommand("restore", "show a hidden player again", async (id) => {
  await hidePlayer(openForCommand(), id, false);
  return "restored";
});
playerCommand("reset-name", "give a player a generated name", (id) => `now called ${resetName(openForCommand(), id)}`);
