import { FLAG, isOpen, isOver } from "./cell.ts";
import { type Controls, quickFlagTargets, withQuickFlags } from "./controls.ts";
import { hasMine } from "./layout.ts";
import { accepts, applyMove, canOpen, type Minefield, targetsOf } from "./minefield.ts";
import { isMark, type LoggedMove, type Move } from "./move.ts";
import type { Unranked } from "./ranking.ts";

/** A minefield with a clock. */
export interface Game extends Minefield {
  /** Where the first open goes, whichever cell is pressed. Null leaves it to the player. */
  start: number | null;
  /** The instant at which the running clock read zero. A pause moves it on. */
  clockZero: number;
  /** The clock at the last move. */
  elapsedMs: number;
  unranked: Unranked | null;
}

export interface SentMove extends Move {
  /** How long before the batch's last move the browser saw this one. It paces replays, and never makes a score. */
  readonly ago: number;
}

/** The moves of one request. */
export interface Batch {
  readonly moves: readonly SentMove[];
  readonly seat: number;
  readonly now: number;
  /** Whether no other tab or player can have moved since the sender last saw the board. */
  readonly isAlone: boolean;
  /** The sender's. Without them, moves mean what they do by default. */
  readonly controls?: Controls;
  /** Whether a mine is flagged, and ends the batch, in place of ending the game. */
  readonly forgivesMines?: boolean;
}

export interface BatchResult {
  readonly game: Game;
  /** The moves that the game took. */
  readonly logged: LoggedMove[];
}

export function clockAt(game: Game, now: number): number {
  return game.status === "playing" ? Math.max(game.elapsedMs, now - game.clockZero) : game.elapsedMs;
}

/** The cell that the mines must be laid around before these moves can be played, or null if none are needed yet. */
export function cellToLayAround(game: Game, moves: readonly Move[]): number | null {
  if (game.layout) return null;
  if (game.start !== null) return game.start;
  // Marks come first, because a click on a flag opens nothing.
  const marked = { layout: null, status: game.status, cells: new Uint8Array(game.cells) };
  for (const move of moves) {
    if (move.action === "open" && canOpen(marked.cells[move.cell])) return move.cell;
    if (isMark(move)) applyMove(marked, move);
  }
  return null;
}

/** Plays a batch on a copy of the game, and returns that copy. */
export function playBatch(before: Game, batch: Batch): BatchResult {
  const { layout, status, start, clockZero, elapsedMs, unranked } = before;
  const game = { layout, status, start, clockZero, elapsedMs, unranked, cells: new Uint8Array(before.cells) };
  const logged: LoggedMove[] = [];
  for (const sent of batch.moves) {
    if (!accepts(game, sent)) continue;
    if (batch.controls?.quickFlags && game.status === "ready") game.unranked = withQuickFlags(game.unranked);
    for (const meant of meaningOf(game, sent, batch)) {
      if (meant.action === "flag" && sent.action !== "flag") game.unranked = withQuickFlags(game.unranked);
      const slips = batch.forgivesMines ? slipsOf(game, meant) : [];
      for (const move of slips.length > 0 ? slips : [meant]) logged.push(playMove(game, move, batch));
      if (slips.length > 0) return { game, logged };
    }
  }
  return { game, logged };
}

function meaningOf({ layout, cells, status, start }: Game, sent: SentMove, { isAlone, controls }: Batch): SentMove[] {
  // A flag from before the setting can still be taken away, or its cell could never be opened.
  if (controls?.noFlags && isMark(sent)) {
    return cells[sent.cell] === FLAG && sent.action !== "flag" ? [{ ...sent, action: "unmark" }] : [];
  }
  if (sent.action !== "open" && sent.action !== "chord") return [sent];
  if (isOpen(cells[sent.cell])) {
    const mines = controls?.quickFlags && layout ? quickFlagTargets(layout, cells, sent.cell) : [];
    if (mines.length > 0) return mines.map((cell) => ({ ...sent, action: "flag", cell }));
    // The player's own earlier click opened this cell while this one waited. A click on an open cell is a chord.
    return isAlone && controls?.chordsByClick !== false ? [{ ...sent, action: "chord" }] : [sent];
  }
  if (sent.action === "chord") return [sent];
  if (status !== "ready" || start === null || !canOpen(cells[sent.cell])) return [sent];
  const first = { ...sent, cell: start };
  return cells[start] === FLAG ? [{ ...first, action: "unmark" }, first] : [first];
}

/** A slip for each mine that a move would set off. It takes the server's time, which its freeze is counted from. */
function slipsOf({ layout, cells }: Game, move: Move): SentMove[] {
  const mines = layout ? targetsOf(layout, cells, move).filter((cell) => hasMine(layout, cell)) : [];
  return mines.map((cell) => ({ action: "slip", cell, ago: 0 }));
}

function playMove(game: Game, move: SentMove, { now, seat }: Batch): LoggedMove {
  const { action, cell } = move;
  const wasRunning = game.status === "playing";
  const serverMs = clockAt(game, now);
  applyMove(game, move);

  const stopsClock = isOver(game.status) || game.status === "paused";
  game.elapsedMs = stopsClock ? serverMs : Math.max(game.elapsedMs, serverMs - move.ago);
  if (!wasRunning && game.status === "playing") game.clockZero = now - game.elapsedMs;
  if (action === "pause") game.unranked ??= "paused";
  if (action === "hint") game.unranked ??= "hinted";
  return { action, cell, ms: game.elapsedMs, seat };
}
