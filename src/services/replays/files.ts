import { readLog } from "../../db/play/move-log.ts";
import { playerById } from "../../db/players/players.ts";
import { writeMbf } from "../../formats/mbf.ts";
import { writeRawvf } from "../../formats/rawvf.ts";
import { traitsOf } from "../../rules/kind.ts";
import { requireLayout } from "../../rules/minefield.ts";
import type { Dependencies } from "../dependencies.ts";
import { finishedGame } from "../play/access.ts";
import type { Visitor } from "../players/visitors.ts";

export function boardFile(deps: Dependencies, visitor: Visitor, id: string): Uint8Array<ArrayBuffer> {
  return writeMbf(requireLayout(finishedGame(deps, visitor, id)));
}

export function replayFile(deps: Dependencies, visitor: Visitor, id: string): string {
  const game = finishedGame(deps, visitor, id);
  const player = playerById(deps.db, game.playerId).name;
  return writeRawvf({
    layout: requireLayout(game),
    moves: readLog(game.log),
    player,
    isPractice: traitsOf(game).unranked === "knownBoard",
  });
}
