import { type Cells, type Result, resultOf } from "../../rules/cell.ts";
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
}

export function gameOfReplay(file: ReplayFile): ReplayedGame {
  const { layout, program, player, playedAt } = file;
  const moves = movesOfReplay(file);
  const { cells, status } = replay(layout, layout, moves);
  const result = resultOf({ status });
  return { layout, program, player, playedAt, moves, cells, result, ms: moves.at(-1)?.ms ?? 0 };
}
