import { isOpen } from "./cell.ts";
import type { Layout } from "./layout.ts";
import { applyMove, newMinefield } from "./minefield.ts";
import type { LoggedMove } from "./move.ts";

/**
 * The times at which a game reached 1% of the safe cells, 2%, and so on as far as it came. It counts cells and not 3BV,
 * which would tell where the openings are.
 */
export function paceOf(layout: Layout, moves: readonly LoggedMove[]): number[] {
  const minefield = newMinefield(layout, layout);
  const safeCells = minefield.cells.length - layout.mines;
  const pace: number[] = [];
  let opened = 0;
  for (const move of moves) {
    opened += applyMove(minefield, move).filter((cell) => isOpen(minefield.cells[cell])).length;
    while (pace.length < Math.floor((100 * opened) / safeCells)) pace.push(move.ms);
  }
  return pace;
}
