import { type Cells, HIDDEN } from "../rules/cell.ts";
import { excerpt, Refusal } from "../rules/refusal.ts";
import { checkedSize, type Size } from "../rules/size.ts";
import { decodeText, type Line, linesOf } from "./text.ts";

const HEADER = /^(\d+)\s*[x×*]\s*(\d+)\s*[x×*/]\s*(\d+)$/i;
const ROW = /^[0-8hfm?\s]+$/i;
const SIGNATURE = /^game created by/i;

export interface PositionInFile extends Size {
  readonly cells: Cells;
  /** The line of its header. */
  readonly line: number;
}

/** Reads each position of a file: a line `WxHxM`, one line a row, and any notes. A flag or a mine is read as hidden. */
export function readPositions(bytes: Uint8Array): PositionInFile[] {
  const lines = linesOf(decodeText(bytes).normalize("NFKC"));
  if (lines.length === 0) throw new Refusal("emptyFile");
  const positions: PositionInFile[] = [];
  for (let at = 0; at < lines.length; ) {
    const header = lines[at];
    const size = onLine(header, () => sizeIn(header.text));
    const rows = lines.slice(at + 1, at + 1 + size.height);
    const next = rows.findIndex(({ text }) => HEADER.test(text) || SIGNATURE.test(text));
    const count = next < 0 ? rows.length : next;
    if (count < size.height)
      throw new Refusal("rowsMissing", { height: size.height, found: count }).onLine(header.number);
    const cells = Uint8Array.from(rows.flatMap((row) => onLine(row, () => cellsIn(row.text, size.width))));
    positions.push({ ...size, cells, line: header.number });
    at = nextHeader(lines, at + 1 + size.height, size);
  }
  return positions;
}

/** Passes over the notes that follow a position. A line with a row under it is no note, but a damaged header. */
function nextHeader(lines: Line[], from: number, { height }: Size): number {
  for (let at = from; at < lines.length; at++) {
    const { number, text } = lines[at];
    if (at === from && ROW.test(text)) throw new Refusal("extraRow", { height }).onLine(number);
    if (/^\d+\s*[x×*]/i.test(text)) return at;
    // A seed may be all digits.
    if (ROW.test(text) && /[hfm?]/i.test(text)) return at - 1;
  }
  return lines.length;
}

function onLine<T>({ number }: Line, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? error.onLine(number) : error;
  }
}

function sizeIn(text: string): Size {
  const [, width, height, mines] = HEADER.exec(text) ?? [];
  if (width !== undefined) return checkedSize({ width, height, mines });
  throw new Refusal("badHeader", { found: excerpt(text) });
}

function cellsIn(text: string, width: number): number[] {
  const symbols = text.replace(/\s/g, "");
  const stray = /[^0-8hfm?]/iu.exec(symbols);
  if (stray) throw new Refusal("badSymbol", { found: stray[0], allowed: "0-8 H ? F M" });
  if (symbols.length !== width) throw new Refusal("rowLength", { width, found: symbols.length });
  return [...symbols].map((symbol) => (/\d/.test(symbol) ? Number(symbol) : HIDDEN));
}
