import { type Layout, layoutOf } from "../../rules/layout.ts";
import { checkedSize, type Size } from "../../rules/size.ts";
import type { Cursor } from "./cursor.ts";

/** Arbiter and Clone both copy the Minesweeper of early Windows, in its cells and its three levels. */
export const CELL_PIXELS = 16;
export const WINDOWS_LEVELS: readonly Size[] = [
  { width: 8, height: 8, mines: 10 },
  { width: 16, height: 16, mines: 40 },
  { width: 30, height: 16, mines: 99 },
];

/** Reads two bytes for each mine, which `place` turns into x and y from 0. */
export function readMinePairs(cursor: Cursor, given: Size, place: (first: number, second: number) => number[]): Layout {
  const size = checkedSize(given);
  const cells = new Set<number>();
  while (cells.size < size.mines) {
    const [x, y] = place(cursor.unsigned(), cursor.unsigned());
    if (x < 0 || x >= size.width || y < 0 || y >= size.height || cells.has(y * size.width + x)) throw cursor.damage();
    cells.add(y * size.width + x);
  }
  return layoutOf(size, cells);
}

/** These files name no time zone, so the player's clock is taken as UTC. Null if there is no such date. */
export function timeOnClock([year, month, day, hour, minute, second]: number[]): number | null {
  const date = new Date(Date.UTC(year, month - 1, day, hour, minute, second));
  return date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 ? date.getTime() : null;
}
