import { type Cells, isOpen } from "./cell.ts";
import { neighbours } from "./grid.ts";
import { hasMine, type Layout, mineCells } from "./layout.ts";
import { applyMove, newMinefield } from "./minefield.ts";
import { isClick, isMark, type Move } from "./move.ts";
import type { ClickSplit, Figures } from "./ranking.ts";

export interface Difficulty {
  /** The fewest clicks that clear the board with no flags. */
  readonly bbbv: number;
  readonly openings: number;
  /** How many of those clicks `cells` shows as done. */
  readonly solvedBbbv: number;
}

export function difficultyOf(layout: Layout, cells?: Cells): Difficulty {
  const count = layout.width * layout.height;
  const touchesMine = new Uint8Array(count);
  for (const mine of mineCells(layout)) {
    touchesMine[mine] = 1;
    for (const cell of neighbours(layout, mine)) touchesMine[cell] = 1;
  }
  const isDone = (cell: number): boolean => cells !== undefined && isOpen(cells[cell]);
  const flooded = new Uint8Array(count);
  let openings = 0;
  let loneNumbers = 0;
  let solvedBbbv = 0;

  for (let first = 0; first < count; first++) {
    if (touchesMine[first] || flooded[first]) continue;
    flooded[first] = 1;
    const zeros = [first];
    let isSolved = isDone(first);
    for (const zero of zeros) {
      for (const cell of neighbours(layout, zero)) {
        if (!flooded[cell] && !touchesMine[cell]) zeros.push(cell);
        flooded[cell] = 1;
        // A wrong flag can keep a cell of the rim covered.
        isSolved &&= isDone(cell);
      }
    }
    openings++;
    if (isSolved) solvedBbbv++;
  }
  for (let cell = 0; cell < count; cell++) {
    if (flooded[cell] || hasMine(layout, cell)) continue;
    loneNumbers++;
    if (isDone(cell)) solvedBbbv++;
  }
  return { bbbv: openings + loneNumbers, openings, solvedBbbv };
}

export function figuresOf(layout: Layout, cells: Cells, moves: readonly Move[], ms: number): Figures {
  const { bbbv, solvedBbbv } = difficultyOf(layout, cells);
  return { ms, bbbv, solvedBbbv, clicks: moves.filter(isClick).length, noFlag: flagsSet(layout, moves) === 0 };
}

export function clickSplitOf(layout: Layout, moves: readonly Move[]): ClickSplit {
  const count = (is: (move: Move) => boolean): number => moves.filter(is).length;
  const chords = count(({ action }) => action === "chord");
  return { opens: count(isClick) - count(isMark) - chords, flags: flagsSet(layout, moves), chords };
}

/** A right click on an open cell is a wasted click, not a flag, so the moves have to be played to tell. */
function flagsSet(layout: Layout, moves: readonly Move[]): number {
  const minefield = newMinefield(layout, layout);
  return moves.filter((move) => applyMove(minefield, move).length > 0 && move.action === "flag").length;
}
