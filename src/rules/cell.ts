/**
 * What a player sees in a cell, as one byte: 0 to 8 for an open cell, or one of the codes below. No code means
 * "hidden mine", so whatever holds only cells cannot give one away. The codes are stored: never renumber them.
 */
export type Cells = Uint8Array;

export const HIDDEN = 9;
export const FLAG = 10;
export const QUESTION = 11;
export const MINE = 12;
export const EXPLODED = 13;
export const WRONG_FLAG = 14;

const NUMBERS = ["0", "1", "2", "3", "4", "5", "6", "7", "8"] as const;
export const STATE_NAMES = [...NUMBERS, "hidden", "flag", "question", "mine", "exploded", "wrong-flag"] as const;

export type Status = "ready" | "playing" | "paused" | "won" | "lost";

export function isOpen(state: number): boolean {
  return state < HIDDEN;
}

export function isOver(status: Status): boolean {
  return status === "won" || status === "lost";
}

/** How a game stands, as people are told it. */
export type Result = "won" | "lost" | "unfinished";

/** A game that was stopped is stored as lost, and told as unfinished. */
export function resultOf({ status, isStopped }: { readonly status: Status; readonly isStopped?: boolean }): Result {
  return (status === "won" || status === "lost") && !isStopped ? status : "unfinished";
}

export function coveredCells(count: number): Cells {
  return new Uint8Array(count).fill(HIDDEN);
}

export function countOpen(cells: Cells): number {
  let open = 0;
  for (let cell = 0; cell < cells.length; cell++) if (isOpen(cells[cell])) open++;
  return open;
}

/** The share of the safe cells that are open, in whole percent. Only a win has 100. */
export function percentCleared(mines: number, cells: Cells): number {
  return Math.floor((100 * countOpen(cells)) / (cells.length - mines));
}

export function minesLeft(mines: number, cells: Cells): number {
  let left = mines;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === FLAG || cells[cell] === WRONG_FLAG) left--;
  return left;
}
