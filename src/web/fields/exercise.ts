import type { Cells } from "../../rules/cell.ts";
import { actionOfTap, isClick, type Move, type Tool } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Fields } from "./fields.ts";
import { inputOf } from "./moves.ts";

/** The clicks that an exercise's board posted, by script or as a plain form. `cells` is what its page showed. */
export function exerciseMovesOf(fields: Fields, cells: Cells): Move[] {
  const input = inputOf(fields);
  if ("control" in input) return [];
  const moves: readonly Move[] =
    "batch" in input
      ? input.batch.moves
      : [{ action: actionOfTap(cells[input.cell], input.tool, false), cell: input.cell }];
  for (const { cell } of moves) {
    if (cell >= cells.length) throw new Refusal("cellOffBoard", { given: String(cell), last: cells.length - 1 });
  }
  return moves.filter(isClick).map(({ action, cell }) => ({ action, cell }));
}

/** A plain form loads a new page, which has to keep the chosen tool. */
export function toolOf({ tool }: Fields): Tool {
  return tool === "flag" ? "flag" : "open";
}
