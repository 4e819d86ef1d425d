// Where a game's time and clicks went. The wait before a click is put down to the place that was clicked.

import type { Wait, Waste } from "./advice.ts";
import { FLAG } from "./cell.ts";
import { neighbours } from "./grid.ts";
import { hasMine, type Layout } from "./layout.ts";
import { LIMITS } from "./limits.ts";
import { applyMove, newMinefield } from "./minefield.ts";
import { isClick, isMark, type LoggedMove } from "./move.ts";

/** A wait ends with a click that gets on with the board: one that opens something, or flags a mine. */
export function waitsOf(layout: Layout, moves: readonly LoggedMove[]): Wait[] {
  const minefield = newMinefield(layout, layout);
  const waits: Wait[] = [];
  let since = 0;
  for (const [index, move] of moves.entries()) {
    const hasBegun = minefield.status !== "ready";
    if (applyMove(minefield, move).length === 0) continue;
    if (move.action === "slip") {
      // The freeze that follows was forced on the player, so it is left out.
      since += Math.min(LIMITS.freezeMs, (moves[index + 1] ?? move).ms - move.ms);
      continue;
    }
    if (isMark(move) && !(move.action === "flag" && hasMine(layout, move.cell))) continue;
    if (hasBegun) waits.push({ index, ms: move.ms - since });
    since = move.ms;
  }
  return waits;
}

/** The time spent on each cell and the cells around it. */
export function msAround(layout: Layout, moves: readonly LoggedMove[], waits: readonly Wait[]): Uint32Array {
  const spent = new Uint32Array(layout.width * layout.height);
  for (const { index, ms } of waits) {
    const { cell } = moves[index];
    for (const each of [cell, ...neighbours(layout, cell)]) spent[each] += ms;
  }
  return spent;
}

/** A shorter wait is only the time that it takes to move the pointer. */
const SHORTEST_HESITATION_MS = 400;

/** The longest waits, of those that are long for anyone or at least twice the player's usual one. */
export function longestOf(waits: readonly Wait[], count: number): Wait[] {
  const longestFirst = waits.toSorted((a, b) => b.ms - a.ms);
  const usual = longestFirst[waits.length >> 1]?.ms ?? 0;
  const least = Math.max(SHORTEST_HESITATION_MS, Math.min(2 * usual, LIMITS.hesitationMs));
  return longestFirst.slice(0, count).filter(({ ms }) => ms >= least);
}

export function wasteOf(layout: Layout, moves: readonly LoggedMove[]): Waste {
  const minefield = newMinefield(layout, layout);
  const [idle, slips, marks]: number[][] = [[], [], []];
  const used = new Set<number>();
  for (const [index, move] of moves.entries()) {
    if (!isClick(move)) continue;
    const { action, cell } = move;
    // A hint may have asked for this mark.
    if (isMark(move) && moves[index - 1]?.action === "hint") used.add(cell);
    const flags = action === "chord" ? neighbours(layout, cell).filter((each) => minefield.cells[each] === FLAG) : [];
    if (applyMove(minefield, move).length === 0) idle.push(cell);
    else if (action === "slip") slips.push(cell);
    else if (isMark(move)) marks.push(cell);
    else for (const flag of flags) used.add(flag);
  }
  // A flag that was used excuses one click on its cell.
  return { idle, slips, marks: marks.filter((cell) => !used.delete(cell)) };
}
