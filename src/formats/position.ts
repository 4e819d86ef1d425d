import { type Cells, HIDDEN } from "../rules/cell.ts";
import { excerpt, Refusal } from "../rules/refusal.ts";
import { checkedSize, type Size } from "../rules/size.ts";
import { decodeText, type Line, linesOf } from "./text.ts";

const HEADER = /^(\d+)\s*[x×*]\s*(\d+)\s*[x×*/]\s*(\d+)$/i;

export interface PositionInFile extends Size {
  readonly cells: Cells;
  /** The line of its header. */
  readonly line: number;
}

/** Reads each position of a file: a line `WxHxM`, then one line a row. A flag is read as hidden. */
export function readPositions(bytes: Uint8Array): PositionInFile[] {
  const lines = linesOf(decodeText(bytes).normalize("NFKC"));
  if (lines.length === 0) throw new Refusal("emptyFile");
  const positions: PositionInFile[] = [];
  for (let at = 0; at < lines.length; at += 1 + positions[positions.length - 1].height) {
    const header = lines[at];
    const size = onLine(header, () => sizeIn(header.text, positions.at(-1)));
    const rows = lines.slice(at + 1, at + 1 + size.height);
    const next = rows.findIndex(({ text }) => HEADER.test(text));
    const count = next < 0 ? rows.length : next;
    if (count < size.height) throw new Refusal("rowCount", size.height, count).onLine(header.number);
    const cells = Uint8Array.from(rows.flatMap((row) => onLine(row, () => cellsIn(row.text, size.width))));
    positions.push({ ...size, cells, line: header.number });
  }
  return positions;
}

function onLine<T>({ number }: Line, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? error.onLine(number) : error;
  }
}

function sizeIn(text: string, previous: Size | undefined): Size {
  const [, width, height, mines] = HEADER.exec(text) ?? [];
  if (width !== undefined) return checkedSize({ width, height, mines });
  if (previous && /^[0-8hf?\s]+$/i.test(text)) throw new Refusal("extraRow", previous.height);
  throw new Refusal("badHeader", excerpt(text));
}

function cellsIn(text: string, width: number): number[] {
  const symbols = text.replace(/\s/g, "");
  const stray = /[^0-8hf?]/iu.exec(symbols);
  if (stray) throw new Refusal("badSymbol", stray[0], "0-8 H ? F");
  if (symbols.length !== width) throw new Refusal("rowLength", width, symbols.length);
  return [...symbols].map((symbol) => (/\d/.test(symbol) ? Number(symbol) : HIDDEN));
}
