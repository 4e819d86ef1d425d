import { readLog } from "../../db/play/move-log.ts";
import { playerById } from "../../db/players/players.ts";
import { writeMbf } from "../../formats/mbf.ts";
import { writeRawvf } from "../../formats/rawvf.ts";
import { dealt } from "../../rules/minefield.ts";
import type { Context } from "../dependencies.ts";
import { finishedGame } from "../play/access.ts";
import type { Visitor } from "../players/visitors.ts";

export function boardFile(context: Context, visitor: Visitor, id: string): Uint8Array<ArrayBuffer> {
  return writeMbf(dealt(finishedGame(context, visitor, id)));
}

export function replayFile(context: Context, visitor: Visitor, id: string): string {
  const game = finishedGame(context, visitor, id);
  const player = playerById(context.db, game.playerId).name;
  return writeRawvf({ layout: dealt(game), moves: readLog(game.log), player, isPractice: game.kind === "practice" });
}
