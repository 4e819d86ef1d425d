import { FLAG, isOpen, isOver } from "./cell.ts";
import type { Layout } from "./layout.ts";
import { accepts, applyMove, canOpen, type Minefield } from "./minefield.ts";
import { isClick, type LoggedMove, type Move } from "./move.ts";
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

export interface Turn {
  readonly moves: readonly SentMove[];
  readonly seat: number;
  readonly now: number;
  /** Whether no other tab or player can have moved since the sender last saw the board. */
  readonly isAlone: boolean;
  /** Lays the mines for a game that has none yet. */
  readonly deal: (firstCell: number) => Layout;
}

export interface TurnResult {
  readonly logged: LoggedMove[];
  /** The cells that changed, and those that the browser may have marked ahead of the answer. */
  readonly touched: Set<number>;
  /** The safe cells that were opened. */
  readonly opened: number[];
}

export function clockAt(game: Game, now: number): number {
  return game.status === "playing" ? Math.max(game.elapsedMs, now - game.clockZero) : game.elapsedMs;
}

/** Plays a batch of moves that arrived together, changing the game in place. */
export function playTurn(game: Game, turn: Turn): TurnResult {
  const outcome: TurnResult = { logged: [], touched: new Set(), opened: [] };
  for (const sent of turn.moves) {
    if (isClick(sent)) outcome.touched.add(sent.cell);
    if (!accepts(game, sent)) continue;
    for (const move of meaningOf(game, sent, turn.isAlone)) playMove(game, move, turn, outcome);
  }
  return outcome;
}

function meaningOf({ cells, status, start }: Game, sent: SentMove, isAlone: boolean): SentMove[] {
  if (sent.action !== "open") return [sent];
  // The player's own earlier click opened this cell, so on a desktop the click would have been a chord.
  if (isOpen(cells[sent.cell]) && isAlone) return [{ ...sent, action: "chord" }];
  if (status !== "ready" || start === null || !canOpen(cells[sent.cell])) return [sent];
  const first = { ...sent, cell: start };
  return cells[start] === FLAG ? [{ ...first, action: "unmark" }, first] : [first];
}

function playMove(game: Game, move: SentMove, turn: Turn, outcome: TurnResult): void {
  const { action, cell } = move;
  if (!game.layout && action === "open" && canOpen(game.cells[cell])) game.layout = turn.deal(cell);
  const wasRunning = game.status === "playing";
  const serverMs = clockAt(game, turn.now);

  for (const changed of applyMove(game, move)) {
    outcome.touched.add(changed);
    if (isOpen(game.cells[changed])) outcome.opened.push(changed);
  }

  const stopsClock = isOver(game.status) || game.status === "paused";
  game.elapsedMs = stopsClock ? serverMs : Math.max(game.elapsedMs, serverMs - move.ago);
  if (!wasRunning && game.status === "playing") game.clockZero = turn.now - game.elapsedMs;
  if (action === "pause") game.unranked ??= "paused";
  if (action === "hint") game.unranked ??= "hinted";
  outcome.logged.push({ action, cell, ms: game.elapsedMs, seat: turn.seat });
}
