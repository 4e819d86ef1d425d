import {
  type Cells,
  countOpen,
  coveredCells,
  EXPLODED,
  FLAG,
  HIDDEN,
  isOpen,
  isOver,
  MINE,
  QUESTION,
  type Status,
  WRONG_FLAG,
} from "./cell.ts";
import { neighbours } from "./grid.ts";
import { hasMine, type Layout, minesAround } from "./layout.ts";
import type { Move } from "./move.ts";
import type { Size } from "./size.ts";

/** A board in play. The layout may be missing until the first cell is opened. */
export interface Minefield {
  layout: Layout | null;
  cells: Cells;
  status: Status;
  /** How many safe cells are still covered. Counted when first needed, so a long replay does not count at each move. */
  safeLeft?: number;
}

export const MARKS = { flag: FLAG, question: QUESTION, unmark: HIDDEN, slip: FLAG } as const;

export function newMinefield(size: Size, layout: Layout | null): Minefield {
  return { layout, cells: coveredCells(size.width * size.height), status: "ready" };
}

export function canOpen(state: number): boolean {
  return state === HIDDEN || state === QUESTION;
}

/** Whether the minefield takes this move at all. One that it takes may still change nothing: a wasted click. */
export function accepts({ status }: Minefield, { action }: Move): boolean {
  if (action === "resume") return status === "paused";
  if (action === "pause" || action === "hint") return status === "playing";
  return status !== "paused" && !isOver(status);
}

/** Changes the minefield in place, and returns the cells that now look different. */
export function applyMove(minefield: Minefield, move: Move): number[] {
  if (!accepts(minefield, move)) return [];
  const { action, cell } = move;
  const state = minefield.cells[cell];
  switch (action) {
    case "open":
      return canOpen(state) ? uncover(minefield, [cell]) : [];
    case "chord":
      return isOpen(state) ? chord(minefield, cell) : [];
    case "pause":
    case "resume":
      minefield.status = action === "pause" ? "paused" : "playing";
      return [];
    case "hint":
      return [];
    case "stop":
      return stop(minefield);
    default:
      if (isOpen(state) || state === MARKS[action]) return [];
      minefield.cells[cell] = MARKS[action];
      return [cell];
  }
}

export function replay(size: Size, layout: Layout | null, moves: readonly Move[]): Minefield {
  const minefield = newMinefield(size, layout);
  for (const move of moves) applyMove(minefield, move);
  return minefield;
}

/** The cells that a chord on the open number `cell` would open. */
export function chordTargets(size: Size, cells: Cells, cell: number): number[] {
  const around = neighbours(size, cell);
  const flags = around.filter((other) => cells[other] === FLAG).length;
  return flags === cells[cell] ? around.filter((other) => canOpen(cells[other])) : [];
}

function chord(minefield: Minefield, cell: number): number[] {
  return uncover(minefield, chordTargets(requireLayout(minefield), minefield.cells, cell));
}

/** The cells that a move would open by itself, before any flood. */
export function targetsOf(size: Size, cells: Cells, { action, cell }: Move): number[] {
  if (action === "chord") return isOpen(cells[cell]) ? chordTargets(size, cells, cell) : [];
  return action === "open" && canOpen(cells[cell]) ? [cell] : [];
}

function stop(minefield: Minefield): number[] {
  const changed: number[] = [];
  minefield.status = "lost";
  revealEnd(minefield, requireLayout(minefield), changed);
  return changed;
}

export function requireLayout({ layout }: Minefield): Layout {
  if (!layout) throw new Error("A cell was opened before the mines were laid");
  return layout;
}

function uncover(minefield: Minefield, targets: number[]): number[] {
  const layout = requireLayout(minefield);
  const { cells } = minefield;
  const changed: number[] = [];
  minefield.safeLeft ??= cells.length - layout.mines - countOpen(cells);
  const show = (cell: number): void => {
    cells[cell] = hasMine(layout, cell) ? EXPLODED : minesAround(layout, cell);
    changed.push(cell);
  };
  targets.forEach(show);
  // `changed` grows as we walk it, which makes it the flood's queue too.
  for (const cell of changed) {
    if (cells[cell] !== 0) continue;
    for (const other of neighbours(layout, cell)) if (canOpen(cells[other])) show(other);
  }

  minefield.safeLeft -= changed.length;
  if (targets.some((cell) => cells[cell] === EXPLODED)) minefield.status = "lost";
  else minefield.status = minefield.safeLeft === 0 ? "won" : "playing";
  if (isOver(minefield.status)) revealEnd(minefield, layout, changed);
  return changed;
}

function revealEnd({ cells, status }: Minefield, layout: Layout, changed: number[]): void {
  cells.forEach((state, cell) => {
    if (!hasMine(layout, cell)) {
      if (state === FLAG) cells[cell] = WRONG_FLAG;
    } else if (canOpen(state)) {
      cells[cell] = status === "won" ? FLAG : MINE;
    }
    if (cells[cell] !== state) changed.push(cell);
  });
}

/** The cell that these moves began at, unless it was a mine. */
export function firstSafeOpen(layout: Layout, moves: readonly Move[]): number | undefined {
  const minefield = newMinefield(layout, layout);
  const first = moves.find((move) => applyMove(minefield, move).length > 0 && move.action === "open");
  return first && !hasMine(layout, first.cell) ? first.cell : undefined;
}
