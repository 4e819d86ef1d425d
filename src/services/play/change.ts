import { isOpen } from "../../rules/cell.ts";
import type { Change, GameView } from "./visible.ts";

type Snapshot = Pick<GameView, "cells" | "status" | "unranked" | "lastMove" | "notes">;

export const WHOLE_BOARD: Change = { cells: "all", statusChanged: false, marked: false, opened: [] };

/** What differs between two states of a game, however many moves apart. `touched` cells are sent in any case. */
export function changeBetween(before: Snapshot, after: Snapshot, touched: Iterable<number>): Change {
  const differing: number[] = [];
  for (let cell = 0; cell < after.cells.length; cell++) {
    if (after.cells[cell] !== before.cells[cell]) differing.push(cell);
  }
  const noted = [...(before.notes?.keys() ?? []), ...(after.notes?.keys() ?? [])];
  // A pause covers every cell, and a hint may write a chance on every one.
  const needsAll = [before, after].some(({ status, lastMove }) => status === "paused" || lastMove?.action === "hint");
  const opened = differing.filter((cell) => isOpen(after.cells[cell]));
  return {
    cells: needsAll ? "all" : [...new Set([...differing, ...noted, ...touched])],
    statusChanged: before.status !== after.status || before.unranked !== after.unranked,
    marked: opened.length < differing.length,
    opened: before.status === "paused" ? [] : opened,
  };
}
