import type { Shape } from "./size.ts";

/** The cells that touch `cell`, in reading order. */
export function neighbours({ width, height }: Shape, cell: number): number[] {
  const x = cell % width;
  const y = (cell - x) / width;
  const found: number[] = [];
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      if (row !== y || column !== x) found.push(row * width + column);
    }
  }
  return found;
}
