import { writeMbf } from "../../formats/mbf.ts";
import { traitsOf } from "../../rules/kind.ts";
import { requireLayout } from "../../rules/minefield.ts";
import { nameInFile } from "../../rules/name.ts";
import type { Dependencies } from "../dependencies.ts";
import { finishedGame } from "../games/access.ts";
import { playerNameOf } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";

export function boardFile(deps: Dependencies, visitor: Visitor, id: string): Uint8Array<ArrayBuffer> {
  return writeMbf(requireLayout(finishedGame(deps, visitor, id)));
}

export function replayFile(deps: Dependencies, visitor: Visitor, id: string): Promise<Uint8Array<ArrayBuffer>> {
  const game = finishedGame(deps, visitor, id);
  const player = nameInFile(playerNameOf(deps.db, visitor.player?.id, game));
  return deps.solver.run(visitor.address, "rawvf", {
    layout: requireLayout(game),
    log: game.log,
    player,
    mode: game.mode,
    unranked: traitsOf(game).unranked ?? game.unranked,
  });
}
