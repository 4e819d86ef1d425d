import { type Layout, layoutOf, mineCells } from "../rules/layout.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import { checkedSize } from "../rules/size.ts";
import { checkMineCount } from "./text.ts";

const HEADER_BYTES = 4;
const LINE_END_BYTES = [0x0a, 0x0d];

/** Reads width, height, a 16-bit big-endian mine count, then x and y of each mine. */
export function readMbf(file: Uint8Array): Layout {
  const bytes = withoutLineEnd(file);
  if (bytes.length < HEADER_BYTES) throw new Refusal("boardTruncated", { bytes: bytes.length });
  const size = checkedSize({ width: bytes[0], height: bytes[1], mines: statedMines(bytes) });
  const listed = (bytes.length - HEADER_BYTES) / 2;
  if (!Number.isInteger(listed) && listed < size.mines) throw new Refusal("boardTruncated", { bytes: bytes.length });
  checkMineCount(size.mines, Math.ceil(listed));

  const cells = new Set<number>();
  for (let at = HEADER_BYTES; at < bytes.length; at += 2) {
    const [x, y] = [bytes[at], bytes[at + 1]];
    if (x >= size.width || y >= size.height)
      throw new Refusal("mineOffBoard", { row: y + 1, column: x + 1, width: size.width, height: size.height });
    if (cells.has(y * size.width + x)) throw new Refusal("mineTwice", { row: y + 1, column: x + 1 });
    cells.add(y * size.width + x);
  }
  return layoutOf(size, cells);
}

export function writeMbf(layout: Layout): Uint8Array<ArrayBuffer> {
  const { width, height, mines } = layout;
  const bytes = new Uint8Array(HEADER_BYTES + 2 * mines);
  bytes.set([width, height, mines >> 8, mines & 0xff]);
  for (const [index, cell] of mineCells(layout).entries()) {
    bytes[HEADER_BYTES + 2 * index] = cell % width;
    bytes[HEADER_BYTES + 2 * index + 1] = Math.floor(cell / width);
  }
  return bytes;
}

/** Takes either letter case and any spacing, with or without commas and `0x`. */
export function readMbfHex(text: string): Layout {
  const digits = text.normalize("NFKC").replace(/\b0x|[\s,]/gi, "");
  const stray = /[^\da-f]/iu.exec(digits);
  if (stray) throw new Refusal("notHex", { found: stray[0] });
  if (digits.length % 2 !== 0) throw new Refusal("oddHex");
  return readMbf(Buffer.from(digits, "hex"));
}

export function writeMbfHex(layout: Layout, separator = ""): string {
  const hex = Buffer.from(writeMbf(layout)).toString("hex");
  return separator ? hex.replace(/..(?=.)/g, `$&${separator}`) : hex;
}

function statedMines(bytes: Uint8Array): number {
  return (bytes[2] << 8) | bytes[3];
}

function statedLength(bytes: Uint8Array): number {
  return HEADER_BYTES + 2 * statedMines(bytes);
}

/** Editors and shells end a file with a newline. */
function withoutLineEnd(bytes: Uint8Array): Uint8Array {
  const end = statedLength(bytes);
  return bytes.subarray(end).every((byte) => LINE_END_BYTES.includes(byte)) ? bytes.subarray(0, end) : bytes;
}

/** Whether the file is as long as its mine count says. Text cannot pass: its count would be too high for its size. */
export function isWholeMbf(bytes: Uint8Array): boolean {
  return withoutLineEnd(bytes).length === statedLength(bytes) && statedMines(bytes) < bytes[0] * bytes[1];
}

/** Whether the file begins with the size of a board that can exist. */
export function hasMbfHeader(bytes: Uint8Array): boolean {
  const [width, height] = bytes;
  return Math.max(width, height) <= LIMITS.side && statedMines(bytes) > 0 && statedMines(bytes) < width * height;
}

/** Whether the file goes on past its list of mines with more than cells, as a replay's events do. */
export function runsPastMbf(bytes: Uint8Array): boolean {
  const [width, height] = bytes;
  const rest = bytes.subarray(statedLength(bytes));
  return rest.length > 2 && rest.some((value, index) => value >= (index % 2 === 0 ? width : height));
}

/** Tells a damaged MBF file from another binary format: its length fits its count, or its mines fit its board. */
export function couldBeMbf(bytes: Uint8Array): boolean {
  const [width, height] = bytes;
  if (bytes.length <= HEADER_BYTES || Math.abs(bytes.length - statedLength(bytes)) <= 2) return true;
  const hasHeader = hasMbfHeader(bytes);
  // A count that is damaged in one byte still has the other right.
  const listed = (bytes.length - HEADER_BYTES) >> 1;
  if (!hasHeader && bytes[2] !== listed >> 8 && bytes[3] !== (listed & 0xff)) return false;
  const places = bytes.subarray(HEADER_BYTES, hasHeader ? statedLength(bytes) : undefined);
  const strays = places.filter((value, index) => value >= (index % 2 === 0 ? width : height)).length;
  return strays <= Math.max(places.length / 8, hasHeader ? 2 : 0);
}
