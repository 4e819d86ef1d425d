import { MINE } from "../../src/rules/cell.ts";
import type { Change, PlayView } from "../../src/services/play/visible.ts";
import { type DrawnBoard, FARTHEST } from "../ui/grid.tsx";

/** Animating more cells than this would delay the next answer. */
const MOST_CELLS = 500;

/** The game, with the cells that spread out from its last move: a flood, or the mines of a loss. */
export function withRipple(game: PlayView, { cells, opened }: Pick<Change, "cells" | "opened">): DrawnBoard {
  const { lastMove, size } = game;
  if (!lastMove || cells === "all" || cells.length > MOST_CELLS) return game;
  const placeOf = (cell: number): number[] => [cell % size.width, Math.floor(cell / size.width)];
  const origin = placeOf(lastMove.cell);
  const distanceTo = (cell: number): number =>
    Math.max(...placeOf(cell).map((at, axis) => Math.abs(at - origin[axis])));
  // Only a flood ripples. The cells that a press or a chord opens were sunk already, while the button was down.
  const flood = opened.some((cell) => game.cells[cell] === 0) ? opened.filter((cell) => cell !== lastMove.cell) : [];
  const spread = [...flood, ...cells.filter((cell) => game.cells[cell] === MINE)];
  return { ...game, ripple: new Map(spread.map((cell) => [cell, Math.min(FARTHEST, distanceTo(cell))])) };
}
