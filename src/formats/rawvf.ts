import { type Cells, EXPLODED, FLAG, HIDDEN, isOpen, QUESTION } from "../rules/cell.ts";
import { difficultyOf } from "../rules/figures.ts";
import { allCells, hasMine, type Layout, layoutOf } from "../rules/layout.ts";
import { applyMove, MARKS, newMinefield } from "../rules/minefield.ts";
import type { LoggedMove, Move } from "../rules/move.ts";
import { Refusal } from "../rules/refusal.ts";
import { checkedSize, levelOf, type Mode } from "../rules/size.ts";
import { decodeBeginning, type Line, linesOf } from "./text.ts";

const KEY_AND_VALUE = /^([^:]+):(.*)$/s;
const ROW = /^[*0-8.\s]+$/;
/** An event begins with its time or with a word. */
const EVENT = /^(-?[\d.,]+\s+[a-z]{2}|[a-z]{3})/i;
export const PIXELS_A_CELL = 16;
const MARK_CYCLE = [HIDDEN, FLAG, QUESTION];

export function isRawvf(bytes: Uint8Array): boolean {
  // A binary replay may hold any text, but only after a zero byte.
  const [text] = decodeBeginning(bytes).split("\0", 1);
  return /^[\t\p{Zs}]*(rawvf_version|board|width|events)[\t\p{Zs}]*:/imu.test(text);
}

export interface RawvfHead {
  /** By key, in small letters. */
  readonly header: ReadonlyMap<string, string>;
  readonly layout: Layout;
}

/** Reads all but the events. Keys come in any order and letter case, and of two keys or boards the first counts. */
export function readRawvfHead(bytes: Uint8Array): RawvfHead {
  const header = new Map<string, string>();
  const sections: { key: string; rows: Line[] }[] = [{ key: "", rows: [] }];
  let isInEvents = false;
  for (const { number, text } of linesOf(decodeBeginning(bytes))) {
    const [, given, value = text] = KEY_AND_VALUE.exec(text) ?? [];
    const key = given?.trim().toLowerCase();
    if (key !== undefined) {
      if (!header.has(key)) header.set(key, value.trim());
      sections.push({ key, rows: [] });
      isInEvents = key === "events";
    }
    const { rows } = sections[sections.length - 1];
    if (key === undefined && EVENT.test(text)) isInEvents ||= rows.length > 0;
    else if (!isInEvents && value !== "" && (key ?? "board") === "board")
      rows.push({ number, text: value.replace(/\s/g, "") });
  }
  // The reference parser prints the rows with no "Board:" above them.
  const board =
    sections.find(({ key, rows }) => key === "board" && rows.length > 0) ??
    sections.find(({ rows }) => rows.some(({ text }) => ROW.test(text) && text.includes("*")));
  if (!board) throw new Refusal("noBoardSection");
  return { header, layout: layoutIn(board.rows, header) };
}

function layoutIn(rows: Line[], header: RawvfHead["header"]): Layout {
  for (const { number, text } of rows) {
    const stray = /[^*0-8.]/u.exec(text);
    if (stray) throw new Refusal("badSymbol", stray[0], "* 0").onLine(number);
  }

  const symbols = rows.map(({ text }) => text).join("");
  const stated = { width: header.get("width") ?? rows[0].text.length, height: header.get("height") ?? rows.length };
  const shape = checkedSize({ ...stated, mines: 1 });
  checkRows(rows, shape.width, shape.height);
  const mines = allCells(shape).filter((cell) => symbols[cell] === "*");
  const size = checkedSize({ ...shape, mines: header.get("mines") ?? mines.length });
  if (size.mines !== mines.length) throw new Refusal("mineCountDisagrees", size.mines, mines.length);
  return layoutOf(size, mines);
}

/**
 * A row may be wrapped over several lines, but no line may hold parts of two rows. Short lines that are all alike are
 * taken for a board of another shape.
 */
function checkRows(rows: Line[], width: number, height: number): void {
  const cells = rows.reduce((sum, { text }) => sum + text.length, 0);
  let filled = 0;
  const isWrapped = rows.every(({ text }) => {
    filled = (filled % width) + text.length;
    return filled <= width;
  });
  const isOtherShape = rows[0].text.length !== width && rows.every(({ text }) => text.length === rows[0].text.length);
  if (isWrapped && !isOtherShape && cells === width * height) return;
  const ragged = rows.find(({ text }) => text.length !== width);
  const isCutShort = ragged === rows[rows.length - 1] && rows.length < height;
  if (ragged && !isCutShort) throw new Refusal("rowLength", width, ragged.text.length).onLine(ragged.number);
  throw new Refusal("rowCount", height, Math.floor(cells / width));
}

export interface Recording {
  readonly layout: Layout;
  readonly moves: readonly LoggedMove[];
  readonly player: string;
  readonly mode: Mode;
  /** Why no game of its kind is ranked, if none is. */
  readonly unranked: string | null;
}

/** UPK is the format's own word for a board that could be known beforehand. */
const MODES_OF_KINDS: Record<string, string | undefined> = {
  knownBoard: "UPK",
  shared: "Shared",
  race: "Race",
  imported: "Imported",
};

/** Other sites rank what is called classic, so only a plain game may be. */
function modeOf({ moves, mode, unranked }: Recording): string {
  if (moves.some(({ action }) => action === "hint" || action === "pause")) return "Cheat";
  return MODES_OF_KINDS[unranked ?? ""] ?? (mode === "no-guess" ? "No guess" : "Classic");
}

/** The events, in turn, for a move to have the effect that it had. */
function codesFor({ action, cell }: Move, cells: Cells, hasQuestions: boolean): string[] {
  const state = cells[cell];
  // An open that came too late did nothing, and a left click there may be taken for a chord.
  if (action === "open") return isOpen(state) ? [] : ["lc", "lr"];
  if (action === "chord") return ["mc", "mr"];
  // No other program has a race's rules, so a slip is written as the flag that it left.
  if (action === "slip") return codesFor({ action: "flag", cell }, cells, hasQuestions);
  if (action !== "flag" && action !== "question" && action !== "unmark") return [];
  const click = ["rc", "rr"];
  if (isOpen(state)) return click;
  // One click clears a flag only while question marks are off, and "mt" switches them.
  if (state === FLAG && action === "unmark") return hasQuestions ? ["mt", ...click, "mt"] : click;
  const steps = MARK_CYCLE.indexOf(MARKS[action]) - MARK_CYCLE.indexOf(state);
  return Array((steps + MARK_CYCLE.length) % MARK_CYCLE.length)
    .fill(click)
    .flat();
}

export function writeRawvf(recording: Recording): string {
  const { layout, moves, player } = recording;
  const { width, height, mines } = layout;
  const seconds = (ms: number): string => (ms / 1000).toFixed(3);
  const hasQuestions = moves.some(({ action }) => action === "question");
  const minefield = newMinefield(layout, layout);
  const events = moves.flatMap((move) => {
    const codes = codesFor(move, minefield.cells, hasQuestions);
    applyMove(minefield, move);
    const [x, y] = [move.cell % width, Math.floor(move.cell / width)];
    const place = `${x + 1} ${y + 1} (${(x + 0.5) * PIXELS_A_CELL} ${(y + 0.5) * PIXELS_A_CELL})`;
    return codes.map((code) => `${seconds(move.ms)} ${code} ${place}`);
  });

  if (minefield.status === "won") events.push("won");
  else events.push(minefield.cells.includes(EXPLODED) ? "boom" : "nonstandard");

  const level = levelOf(layout) ?? "custom";
  const header = {
    RawVF_Version: "Rev6",
    Program: "Hypermines",
    Player: player,
    Level: level[0].toUpperCase() + level.slice(1),
    Width: width,
    Height: height,
    Mines: mines,
    Marks: hasQuestions ? "On" : "Off",
    Time: seconds(moves.at(-1)?.ms ?? 0),
    BBBV: difficultyOf(layout).bbbv,
    Status: minefield.status === "won" ? "Won" : "Lost",
    Mode: modeOf(recording),
  };
  const symbols = allCells(layout).map((cell) => (hasMine(layout, cell) ? "*" : "0"));
  const rows = Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(""));
  return [...Object.entries(header).map((entry) => entry.join(": ")), "Board:", ...rows, "Events:", ...events, ""].join(
    "\n",
  );
}
