import { FLAG, HIDDEN, isOpen } from "./cell.ts";
import { type Layout, layoutOf, minesAround } from "./layout.ts";
import type { Step } from "./lesson-steps.ts";
import { applyMove, type Minefield } from "./minefield.ts";
import type { Move } from "./move.ts";

/** A step of a lesson, in play. */
export interface LessonBoard extends Minefield {
  readonly layout: Layout;
  readonly toOpen: readonly number[];
  readonly toFlag: readonly number[];
  readonly toChord: readonly number[];
  readonly toLookAt: readonly number[];
  /** The moves that lead here from the step's start: at most one for each cell, and no chord. */
  played: Move[];
}

export function lessonBoardOf({ map }: Step): LessonBoard {
  const rows = map.split(" ");
  const symbols = [...rows.join("")];
  const cellsWith = (wanted: string): number[] =>
    symbols.flatMap((symbol, cell) => (wanted.includes(symbol) ? [cell] : []));
  const mines = cellsWith("*Fx");
  const layout = layoutOf({ width: rows[0].length, height: rows.length, mines: mines.length }, mines);
  const cells = new Uint8Array(symbols.length).fill(HIDDEN);
  for (const cell of cellsWith(".LC")) cells[cell] = minesAround(layout, cell);
  for (const cell of cellsWith("F")) cells[cell] = FLAG;
  const [toOpen, toFlag, toChord, toLookAt] = ["o", "x", "C", "L"].map(cellsWith);
  return { layout, cells, status: "playing", toOpen, toFlag, toChord, toLookAt, played: [] };
}

export function playOn(board: LessonBoard, move: Move): void {
  const before = board.cells.slice();
  if (applyMove(board, move).length === 0) return;
  // A win flags every mine. If the step asks the player to set flags, undo that and keep the board in play.
  if (board.status === "won" && board.toFlag.some((cell) => before[cell] !== FLAG)) {
    board.cells = board.cells.map((state, cell) => (state === FLAG ? before[cell] : state));
    board.status = "playing";
  }
  board.played = [...board.played.filter(({ cell }) => cell !== move.cell), move];
}

export function asksForGuess({ toOpen, toFlag }: LessonBoard): boolean {
  return toOpen.length + toFlag.length === 0;
}

/** Whether the step asks for `targets` to be opened, and by this kind of move. */
export function asksFor({ toOpen, toChord }: LessonBoard, move: Move, targets: readonly number[]): boolean {
  return toChord.length > 0 ? toChord.includes(move.cell) : targets.every((cell) => toOpen.includes(cell));
}

/** What is left to do, in the order in which it is pointed at. */
export function movesLeft({ cells, toOpen, toFlag, toChord }: LessonBoard): Move[] {
  const flags = toFlag.filter((cell) => cells[cell] !== FLAG).map((cell): Move => ({ action: "flag", cell }));
  const opens = toOpen.filter((cell) => !isOpen(cells[cell])).map((cell): Move => ({ action: "open", cell }));
  const chords = opens.length > 0 ? toChord.map((cell): Move => ({ action: "chord", cell })) : [];
  return [...flags, ...chords, ...opens];
}

export function isSolved(board: LessonBoard): boolean {
  return asksForGuess(board) ? board.played.some(({ action }) => action === "open") : movesLeft(board).length === 0;
}
