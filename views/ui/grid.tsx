import { html, raw } from "hono/html";
import type { FC } from "hono/jsx";
import { LRUCache } from "lru-cache";
import type { Texts } from "../../src/i18n/texts.ts";
import { FLAG, isOpen, STATE_NAMES } from "../../src/rules/cell.ts";
import { hasItsFlags } from "../../src/rules/controls.ts";
import { neighbours } from "../../src/rules/grid.ts";
import type { Size } from "../../src/rules/size.ts";
import type { BoardView, Change, Note, Sign } from "../../src/services/play/visible.ts";
import { chanceText, fixed } from "./format.ts";
import type { Swap } from "./parts.tsx";

export function stateText(t: Texts, state: number): string {
  if (isOpen(state)) return state === 0 ? t.play.states.empty : String(state);
  return t.play.states[STATE_NAMES[state] as keyof Texts["play"]["states"]];
}

/** What tells the cells apart where there is no stylesheet. */
const SIGNS: Record<string, string> = {
  hidden: "#",
  flag: "F",
  question: "?",
  0: ".",
  mine: "*",
  exploded: "X",
  "wrong-flag": "!",
};

/** Whether the stylesheet turns the board on its side on an upright phone, where 16 columns fit. */
export function canTurn({ width, height }: Size): boolean {
  return width > 16 && width > height;
}

export function signsIn(note: Note): Sign[] {
  return note.split(" ") as Sign[];
}

/** The stylesheet delays a cell's motion by its `data-far`, which goes up to this. */
export const FARTHEST = 8;

/** The stylesheet has a shade for each `data-heat` from 1 up to this. */
export const SHADES = 4;

export interface DrawnBoard extends BoardView {
  /** The cells that a move has just changed, and how far each is from that move. */
  readonly ripple?: ReadonlyMap<number, number>;
  /** Whether a number that has its flags is dimmed. */
  readonly dims?: boolean;
  /** Whether it is part of a whole page, and not of a swap. */
  readonly isLoading?: boolean;
}

const isDim = ({ dims, size, cells }: DrawnBoard, cell: number): boolean =>
  Boolean(dims) && hasItsFlags(size, cells, cell);

const escaped = (text: string): string => String(html`${text}`);

/** A board has up to 10,000 cells, so they are plain strings and not JSX. */
function cellHtml(t: Texts, board: DrawnBoard, cell: number, swap?: Swap): string {
  const state = board.cells[cell];
  const { width } = board.size;
  let spoken = stateText(t, state);
  let text = SIGNS[STATE_NAMES[state]] ?? String(state);
  let extras = swap ? ` hx-swap-oob="${swap}"` : "";
  if (isDim(board, cell)) {
    spoken = t.play.noted({ state: spoken, note: t.play.hasItsFlags });
    extras += " data-dim";
  }
  if (board.ripple?.has(cell)) extras += ` data-far="${board.ripple.get(cell)}"`;

  const note = board.notes?.get(cell);
  if (note) {
    for (const sign of signsIn(note)) spoken = t.play.noted({ state: spoken, note: t.play.notes[sign] });
    extras += ` data-note="${note}"`;
    // With no script, the focus is what brings it into sight. In a swap, htmx would take the focus from the player's cell.
    if (cell === board.focus) extras += board.isLoading ? " data-subject autofocus" : " data-subject";
  }
  if (board.chances && !isOpen(state) && !(state === FLAG && board.chances[cell] === 1)) {
    const chance = board.chances[cell];
    spoken = t.play.noted({ state: spoken, note: t.play.risk({ percent: chanceText(t, chance) }) });
    text = `<i>${escaped(chanceText(t, chance, (share) => fixed(t, 100 * share, 0)))}</i>`;
    extras += ` data-risk="${chance === 0 ? "none" : chance === 1 ? "sure" : chance < 0.25 ? "low" : "high"}"`;
  }
  const shade =
    board.heat && isOpen(state) ? Math.round(SHADES * Math.min(1, board.heat.ms[cell] / board.heat.darkestMs)) : 0;
  if (board.heat && shade > 0) {
    spoken = t.play.noted({
      state: spoken,
      note: t.play.spentHere({ seconds: fixed(t, board.heat.ms[cell] / 1000, 1) }),
    });
    extras += ` data-heat="${shade}"`;
  }
  // The script makes the label afresh when the board turns.
  if (canTurn(board.size)) extras += ` data-says="${escaped(spoken)}"`;
  const label = t.play.cell({ row: Math.floor(cell / width) + 1, column: (cell % width) + 1, state: spoken });
  return `<button name="cell" value="${cell}" data-state="${STATE_NAMES[state]}" id="c${cell}" role="gridcell" aria-label="${escaped(label)}"${extras}>${text}</button>`;
}

/** Room for the rows of two of the largest boards. */
const ROW_CHARACTERS_KEPT = 3_000_000;

/**
 * Most rows have been drawn before: every new board's are covered, and a step of a replay changes few. Without this, the
 * `neighbour` benchmark's pipelined pages take the server past 300 MB.
 */
const drawnRows = new LRUCache<string, string>({
  maxSize: ROW_CHARACTERS_KEPT,
  sizeCalculation: ({ length }) => length,
});

function cellsHtml(t: Texts, board: DrawnBoard, row: number): string {
  const { width } = board.size;
  const [first, end] = [row * width, (row + 1) * width];
  const draw = (): string => Array.from({ length: width }, (_, column) => cellHtml(t, board, first + column)).join("");
  const special = [...(board.notes?.keys() ?? []), ...(board.ripple?.keys() ?? [])];
  if (board.chances || board.heat || special.some((cell) => cell >= first && cell < end)) return draw();
  // What is dimmed depends on the rows above and below.
  const drawnFrom = board.dims
    ? board.cells.subarray(Math.max(0, first - width), end + width)
    : board.cells.subarray(first, end);
  const key = `${t.language.tag} ${row} ${width} ${canTurn(board.size)} ${board.dims} ${Buffer.from(drawnFrom).toString("latin1")}`;
  let drawn = drawnRows.get(key);
  if (!drawn) {
    drawn = draw();
    drawnRows.set(key, drawn);
  }
  return drawn;
}

function rowHtml(t: Texts, board: DrawnBoard, row: number, swap?: Swap): string {
  // A win's wave runs down the rows.
  const far = Math.floor((row * FARTHEST) / board.size.height);
  return `<div id="r${row}" role="row" data-far="${far}"${swap ? ` hx-swap-oob="${swap}"` : ""}>${cellsHtml(t, board, row)}</div>`;
}

export const Grid: FC<{ t: Texts; board: DrawnBoard; swap?: Swap }> = ({ t, board, swap }) => (
  // biome-ignore lint/a11y/useSemanticElements: a table would double the elements that a large board lays out
  <div
    id="grid"
    role="grid"
    aria-label={t.play.board}
    data-label={t.play.cell({ state: "{state}", row: "{row}", column: "{column}" })}
    tabindex={-1}
    translate="no"
    data-turns={canTurn(board.size) ? "" : undefined}
    hx-swap-oob={swap}
  >
    {raw(
      Array.from({ length: board.size.height }, (_, row) => rowHtml(t, { ...board, isLoading: !swap }, row)).join(""),
    )}
  </div>
);

/** Each swap has a fixed cost in the browser. Past this many, fewer and larger swaps are quicker. */
export const MOST_SWAPS = 16;

/** A cell that has gained or lost a flag may dim the numbers around it, or brighten them. */
function withNumbersAround({ size, cells }: BoardView, changed: readonly number[]): number[] {
  const around = changed.flatMap((cell) => (isOpen(cells[cell]) ? [] : neighbours(size, cell)));
  return [...new Set([...changed, ...around.filter((cell) => cells[cell] > 0 && isOpen(cells[cell]))])];
}

/** Cells are morphed, never replaced, so that a press or the focus survives the swap. */
export const ChangedCells: FC<{ t: Texts; board: DrawnBoard; cells: Change["cells"] }> = ({
  t,
  board,
  cells: changed,
}) => {
  if (changed !== "all") {
    const cells = board.dims ? withNumbersAround(board, changed) : changed;
    if (cells.length <= MOST_SWAPS) return raw(cells.map((cell) => cellHtml(t, board, cell, "outerMorph")).join(""));
    const rows = [...new Set(cells.map((cell) => Math.floor(cell / board.size.width)))];
    if (rows.length <= MOST_SWAPS) return raw(rows.map((row) => rowHtml(t, board, row, "outerMorph")).join(""));
  }
  return <Grid t={t} board={board} swap="outerMorph" />;
};
