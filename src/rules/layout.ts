import { neighbours } from "./grid.ts";
import { type Size, sizeOf } from "./size.ts";

/** The secret of a board: where its mines are. */
export interface Layout extends Size {
  /** One bit a cell, lowest bit first. */
  readonly bits: Uint8Array;
}

/** Gives a uniformly random whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export function layoutOf(size: Size, mineCells: Iterable<number>): Layout {
  const bits = new Uint8Array(Math.ceil((size.width * size.height) / 8));
  for (const cell of mineCells) bits[cell >> 3] |= 1 << (cell & 7);
  return { ...sizeOf(size), bits };
}

export function hasMine({ bits }: Layout, cell: number): boolean {
  return (bits[cell >> 3] & (1 << (cell & 7))) !== 0;
}

export function allCells({ width, height }: Size): number[] {
  return Array.from({ length: width * height }, (_, cell) => cell);
}

export function mineCells(layout: Layout): number[] {
  return allCells(layout).filter((cell) => hasMine(layout, cell));
}

export function minesAround(layout: Layout, cell: number): number {
  let count = 0;
  for (const other of neighbours(layout, cell)) if (hasMine(layout, other)) count++;
  return count;
}

/** Moves `count` items, chosen uniformly, to the front of `items`, and returns them. */
export function draw(items: number[], count: number, random: Random): number[] {
  for (let index = 0; index < count; index++) {
    const pick = index + random(items.length - index);
    const item = items[pick];
    items[pick] = items[index];
    items[index] = item;
  }
  return items.slice(0, count);
}

/** Every layout that leaves `safeCell` free is equally likely. */
export function randomLayout(size: Size, safeCell: number, random: Random): Layout {
  const candidates = allCells(size).filter((cell) => cell !== safeCell);
  return layoutOf(size, draw(candidates, size.mines, random));
}
