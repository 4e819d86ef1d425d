import { type Cells, type Result, resultOf } from "../../rules/cell.ts";
import { type Discrepancy, discrepancyOf } from "../../rules/discrepancy.ts";
import { replay } from "../../rules/minefield.ts";
import type { LoggedMove } from "../../rules/move.ts";
import { movesOfReplay } from "./moves.ts";
import type { ReplayFile } from "./replay-file.ts";

/** A replay file, played through by our rules. */
export interface ReplayedGame extends Pick<ReplayFile, "layout" | "program" | "player" | "playedAt"> {
  readonly moves: readonly LoggedMove[];
  readonly cells: Cells;
  readonly result: Result;
  readonly ms: number;
  readonly discrepancy: Discrepancy | null;
}

export function gameOfReplay(file: ReplayFile): ReplayedGame {
  const { layout, program, player, playedAt } = file;
  const moves = movesOfReplay(file);
  const { cells, status } = replay(layout, layout, moves);
  const played = { result: resultOf({ status }), ms: moves.at(-1)?.ms ?? 0 };
  return {
    layout,
    program,
    player,
    playedAt,
    moves,
    cells,
    ...played,
    discrepancy: discrepancyOf(file.stated, played),
  };
}
