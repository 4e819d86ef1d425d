import { Command } from "commander";
import { codeOf } from "../../rules/rooms.ts";
import { listRooms } from "../../services/admin/lists.ts";
import { resetTitle } from "../../services/admin/moderation.ts";
import { limitOption, openForCommand, printRows } from "../moderating.ts";

export const roomsCommand = new Command("rooms").description("list named rooms, and reset their names");

roomsCommand
  .command("list")
  .description("list the rooms that have a name, the newest first")
  .option("--name <text>", "only names that hold this text")
  .addOption(limitOption())
  .action(({ name, limit }: { name?: string; limit: number }) => {
    const { rows } = listRooms(openForCommand(), name, undefined, limit);
    printRows(
      ["room", "name"],
      rows.map(({ code, title }) => [code, title ?? ""]),
    );
  });

roomsCommand
  .command("reset-name")
  .description("take a room's name away, so that it cannot take it again")
  .argument("<room>", "the room's code or link")
  .action(async (given: string) => {
    await resetTitle(openForCommand(), codeOf(given));
    console.log(`Room ${codeOf(given)} has no name.`);
  });
