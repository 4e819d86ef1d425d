import { readLog } from "../db/move-log.ts";
import { playerById } from "../db/players.ts";
import { writeMbf } from "../formats/mbf.ts";
import { writeRawvf } from "../formats/rawvf.ts";
import { dealt } from "../rules/field.ts";
import { finishedGame } from "./access.ts";
import type { Context } from "./context.ts";
import type { Visitor } from "./visitors.ts";

export function boardFile(context: Context, visitor: Visitor, id: string): Uint8Array<ArrayBuffer> {
  return writeMbf(dealt(finishedGame(context, visitor, id)));
}

export function replayFile(context: Context, visitor: Visitor, id: string): string {
  const game = finishedGame(context, visitor, id);
  const player = playerById(context.db, game.playerId).name;
  return writeRawvf({ layout: dealt(game), moves: readLog(game.log), player, isPractice: game.kind === "practice" });
}
