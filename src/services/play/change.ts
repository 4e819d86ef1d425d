import type { Db } from "../../db/database.ts";
import type { StoredGame, UnsavedGame } from "../../db/play/games.ts";
import { lastMove } from "../../db/play/move-encoding.ts";
import { stretchAround } from "../../db/play/move-log.ts";
import { countOpen, isOpen, isOver } from "../../rules/cell.ts";
import { isShared } from "../../rules/kind.ts";
import { applyMove, type Minefield } from "../../rules/minefield.ts";
import { isClick } from "../../rules/move.ts";
import type { Input } from "./input.ts";
import { isUpToDate } from "./input.ts";
import { notesOf } from "./notes.ts";
import type { Change, PlayView } from "./visible.ts";

type Snapshot = Pick<PlayView, "cells" | "status" | "unranked" | "lastMove" | "notes">;

export const WHOLE_BOARD: Change = { cells: "all", statusChanged: false, marked: false, opened: [] };

/** What differs between two states of a game, however many moves apart. `touched` cells are sent in any case. */
export function changeBetween(before: Snapshot, after: Snapshot, touched: Change["cells"]): Change {
  const differing: number[] = [];
  for (let cell = 0; cell < after.cells.length; cell++) {
    if (after.cells[cell] !== before.cells[cell]) differing.push(cell);
  }
  const noted = [...(before.notes?.keys() ?? []), ...(after.notes?.keys() ?? [])];
  // A pause covers every cell, and a hint may write a chance on every one.
  const needsAll = [before, after].some(({ status, lastMove }) => status === "paused" || lastMove?.action === "hint");
  const opened = differing.filter((cell) => isOpen(after.cells[cell]));
  return {
    cells: needsAll || touched === "all" ? "all" : [...new Set([...differing, ...noted, ...touched])],
    statusChanged: before.status !== after.status || before.unranked !== after.unranked,
    marked: opened.length < differing.length,
    opened: before.status === "paused" ? [] : opened,
  };
}

interface Outcome {
  readonly before: StoredGame | UnsavedGame;
  readonly after: StoredGame;
  readonly touched: Change["cells"];
}

function snapshotOf(game: StoredGame | UnsavedGame): Snapshot {
  const { cells, status, unranked } = game;
  return { cells, status, unranked, lastMove: lastMove(game.log), notes: notesOf(game) };
}

/** What the page that sent some moves lacks, once they are played. */
export function changeForPage(db: Db, { before, after, touched }: Outcome, input: Input): Change {
  // A late click's cell would lose its mark from the verdict. With the whole board, the page asks for that again.
  if (before.status === "lost") return WHOLE_BOARD;
  const change = changeBetween(snapshotOf(before), snapshotOf(after), touched);
  // A draft's clock stands still, even if it shows the middle of a game.
  if (before.id === null && before.status !== "ready") return { ...change, statusChanged: true };
  if (isUpToDate(input, before)) return change;
  // The pages of a shared game are often a move or two behind, and the whole board is slow to draw.
  const missed = isShared(after) && change.cells !== "all" ? cellsChangedSince(db, after, input.version ?? 0) : "all";
  if (missed === "all" || change.cells === "all" || isOver(after.status)) return { ...change, cells: "all" };
  return { ...change, cells: [...new Set([...missed, ...change.cells])], marked: true };
}

/** A page that is further behind than this is sent the whole board. */
const MOST_MOVES_BEHIND = 200;

/** The cells that may differ between a game and a page that shows it at `version`, or at any later one. */
function cellsChangedSince(db: Db, game: StoredGame, version: number): Change["cells"] {
  const behind = game.version - version;
  if (behind < 0 || behind > MOST_MOVES_BEHIND) return "all";
  const { cells, earlier, later } = stretchAround(db, game, version);
  // The last move that the page knows of has a ring, which must go.
  const moves = [...earlier.slice(-1), ...later];
  const shown: Minefield = { layout: game.layout, cells, status: "playing" };
  for (const move of earlier) applyMove(shown, move);
  if (earlier.length === 0 || countOpen(cells) === 0 || !moves.every(isClick)) return "all";
  return [...new Set([...moves.map(({ cell }) => cell), ...later.flatMap((move) => applyMove(shown, move))])];
}
