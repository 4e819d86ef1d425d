import { allCells, type Layout, layoutOf } from "../rules/layout.ts";
import { Refusal } from "../rules/refusal.ts";
import { checkedSize } from "../rules/size.ts";
import { checkMineCount, decodeBeginning, type Line, linesOf } from "./text.ts";

const KEY_AND_VALUE = /^([^:]+):(.*)$/s;
const ROW = /^[*0-8.\s]+$/;
/** An event begins with its time or with a word. */
const EVENT = /^(-?[\d.,]+\s+[a-z]{2}|[a-z]{3})/i;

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
    if (stray) throw new Refusal("badSymbol", { found: stray[0], allowed: "* 0" }).onLine(number);
  }

  const symbols = rows.map(({ text }) => text).join("");
  const stated = { width: header.get("width") ?? rows[0].text.length, height: header.get("height") ?? rows.length };
  const shape = checkedSize({ ...stated, mines: 1 });
  checkRows(rows, shape.width, shape.height);
  const mines = allCells(shape).filter((cell) => symbols[cell] === "*");
  const size = checkedSize({ ...shape, mines: header.get("mines") ?? mines.length });
  checkMineCount(size.mines, mines.length);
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
  if (ragged && !isCutShort) throw new Refusal("rowLength", { width, found: ragged.text.length }).onLine(ragged.number);
  const found = Math.floor(cells / width);
  throw new Refusal(found < height ? "rowsMissing" : "rowCount", { height, found });
}
