import type { Child } from "hono/jsx";
import type { BoardView } from "../../src/services/play/visible.ts";
import { canTurn } from "./grid.tsx";

/** A sentence that names a cell's row and column. If the board can turn, the stylesheet shows the one that is true. */
export function withPlace(
  { size }: BoardView,
  cell: number,
  sentence: (place: { row: number; column: number }) => string,
): Child {
  const [row, column] = [Math.floor(cell / size.width) + 1, (cell % size.width) + 1];
  const upright = sentence({ row, column });
  if (!canTurn(size)) return upright;
  return (
    <>
      <span class="if-upright">{upright}</span>
      <span class="if-turned">{sentence({ row: column, column: row })}</span>
    </>
  );
}
