import { expect } from "vitest";
import { FLAG, isOpen } from "../../src/rules/cell.ts";
import { neighbours } from "../../src/rules/grid.ts";
import { allCells } from "../../src/rules/layout.ts";

/**
 * Calls `visit` with each way to fill `cells` that fits the numbers, until it returns true. It shares no code with the
 * solver, and drops a branch only when a number is overfull or out of room.
 */
function someFilling(position, numbers, cells, mostMines, mines, visit) {
  const fits = () =>
    numbers.every((number) => {
      const around = neighbours(position, number);
      const found = around.filter((cell) => mines.includes(cell)).length;
      const room = around.filter((cell) => cells.includes(cell)).length;
      return found <= position.cells[number] && found + room >= position.cells[number];
    });
  if (mines.length > mostMines || !fits()) return false;
  if (cells.length === 0) return visit(mines);
  const [cell, ...rest] = cells;
  return [mines, [...mines, cell]].some((next) => someFilling(position, numbers, rest, mostMines, next, visit));
}

const openCells = (position) => allCells(position).filter((cell) => isOpen(position.cells[cell]));
export const coveredIn = (position) => allCells(position).filter((cell) => !isOpen(position.cells[cell]));

/** Every set of mines that fits the position. */
export function layoutsThatFit(position, numbers = openCells(position)) {
  const layouts = [];
  someFilling(position, numbers, coveredIn(position), position.mines, [], (mines) => {
    if (mines.length === position.mines) layouts.push(mines);
  });
  return layouts;
}

/** Whether `cell` must be a mine (or safe), from these numbers and mines alone, with or without the mine counter. */
export function isProved(position, cell, isMine, { numbers = openCells(position), mines = [], counter = true } = {}) {
  const free = coveredIn(position).filter((other) => other !== cell && !mines.includes(other));
  const touched = [...new Set(numbers.flatMap((number) => neighbours(position, number)))].filter((other) =>
    free.includes(other),
  );
  const elsewhere = free.length - touched.length;
  const opposite = isMine ? mines : [...mines, cell];
  const addsUp = ({ length }) => !counter || length + elsewhere >= position.mines;
  return !someFilling(position, numbers, touched, counter ? position.mines : Infinity, opposite, addsUp);
}

/** Checks that a certainty is true, that the flags it leans on are, and that they and its numbers are enough. */
export function expectProved(position, { kind, cell, reason, numbers, provedFlags, unprovedFlags }) {
  const { cells } = position;
  expect(isOpen(cells[cell])).toBe(false);
  if (kind !== "mine") expect(kind).toBe(cells[cell] === FLAG ? "wrongFlag" : "safe");
  expect(numbers.filter((number) => !isOpen(cells[number]))).toEqual([]);
  expect(
    provedFlags.filter((flag) => flag === cell || cells[flag] !== FLAG || !isProved(position, flag, true)),
  ).toEqual([]);
  const flagsBeside = numbers.flatMap((number) => neighbours(position, number)).filter((each) => cells[each] === FLAG);
  expect([cell, ...provedFlags, ...unprovedFlags]).toEqual(expect.arrayContaining(flagsBeside));
  const counter = reason === "counter" || reason === "everything";
  expect(isProved(position, cell, kind === "mine", { numbers, mines: provedFlags, counter })).toBe(true);
}
