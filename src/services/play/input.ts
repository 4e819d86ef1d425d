import type { Db } from "../../db/database.ts";
import type { StoredGame, UnsavedGame } from "../../db/play/games.ts";
import { stretchAround } from "../../db/play/move-log.ts";
import { type Cells, isOver } from "../../rules/cell.ts";
import type { SentMove } from "../../rules/game.ts";
import { applyMove, type Minefield } from "../../rules/minefield.ts";
import { actionOfTap, type Control, isClick, type Tool } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Settings } from "../../rules/settings.ts";
import type { Change } from "./visible.ts";

/** Moves as the script sends them: numbered from `from`, and sent again until they are answered. */
export interface NumberedMoves {
  readonly tab: string;
  readonly from: number;
  readonly moves: readonly SentMove[];
}

/** What a plain form sends: the cell that was pressed, and the tool that was chosen. */
interface Tap {
  readonly cell: number;
  readonly tool: Tool;
}

/** A request's moves, and the version of the game that its page shows. */
export type Input = { readonly version?: number } & (
  | { readonly batch: NumberedMoves }
  | Tap
  | { readonly control: Control }
);

type GameSoFar = StoredGame | UnsavedGame;

export function isUpToDate({ version }: Input, game: GameSoFar): boolean {
  return game.id === null || version === undefined || version === game.version;
}

/** The moves of an input that the game has not had yet, and its receipts once it has. */
export function newMovesOf(
  db: Db,
  input: Input,
  game: GameSoFar,
  settings: Settings,
): { moves: SentMove[]; receipts: string } {
  const { receipts } = game;
  if ("control" in input) return { moves: [{ action: input.control, cell: 0, ago: 0 }], receipts };
  for (const { cell } of "batch" in input ? input.batch.moves : [input]) {
    if (cell >= game.cells.length)
      throw new Refusal("cellOffBoard", { given: String(cell), last: game.cells.length - 1 });
  }
  return "batch" in input ? takeBatch(receipts, input.batch) : { moves: takeTap(db, input, game, settings), receipts };
}

/** Whether the game has had moves from the tab that sent these. */
export function hasHeardFrom({ receipts }: GameSoFar, input: Input): boolean {
  return "batch" in input && receipts.split(" ").some((entry) => entry.startsWith(`${input.batch.tab}:`));
}

const TABS_REMEMBERED = 32;

/** Receipts say how many moves each tab has had played, as `tab:count` pairs with the latest tab first. */
function takeBatch(receipts: string, { tab, from, moves }: NumberedMoves): { moves: SentMove[]; receipts: string } {
  const entries = receipts === "" ? [] : receipts.split(" ");
  const own = entries.find((entry) => entry.startsWith(`${tab}:`));
  const played = own ? Number(own.slice(tab.length + 1)) : 0;
  const others = entries.filter((entry) => entry !== own).slice(0, TABS_REMEMBERED - 1);
  return {
    moves: moves.slice(Math.max(0, played - from)),
    receipts: [`${tab}:${Math.max(played, from + moves.length)}`, ...others].join(" "),
  };
}

/** A tap means what it meant on the page that sent it, so for an older page the log is replayed to its version. */
function takeTap(db: Db, tap: Tap & Input, game: GameSoFar, { questionMarks, chord }: Settings): SentMove[] {
  const { cell, tool, version = 0 } = tap;
  const moveOn = (cells: Cells): SentMove => {
    const action = actionOfTap(cells[cell], tool, questionMarks);
    return { action: action === "chord" && chord === "buttons" ? "open" : action, cell, ago: 0 };
  };
  if (isUpToDate(tap, game) || isOver(game.status)) return [moveOn(game.cells)];

  const { cells, earlier, later } = stretchAround(db, game, version);
  const shown: Minefield = { layout: game.layout, cells, status: "playing" };
  for (const move of earlier) applyMove(shown, move);
  const move = moveOn(shown.cells);
  const isRepeat = later.some((since) => since.action === move.action && since.cell === cell);
  return isRepeat ? [] : [move];
}

/** A control, such as a pause, may redraw any cell. */
export function cellsPressed(input: Input): Change["cells"] {
  if ("cell" in input) return [input.cell];
  return "batch" in input && input.batch.moves.every(isClick) ? input.batch.moves.map(({ cell }) => cell) : "all";
}
