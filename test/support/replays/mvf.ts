import { bitOrder } from "../../../src/formats/replays/mvf-pointer.ts";

export const [LEFT, MIDDLE, RIGHT] = [1, 2, 4];
const KEY = 0x1234;
const counted = (text) => [text.length, ...Buffer.from(text, "latin1")];

function headerOf(year) {
  if (year === null) return Array(7).fill(0);
  const version = year === 2006 || year === 2007 ? `${year} release 1` : "version 0.97 beta";
  return [...["Minesweeper Clone", `2004-${year}`, "x".repeat(24), version].flatMap(counted), 9, 9, 9];
}

/** Clone from 0.97. `mines` are `[x, y]`, and `pointers` are `[ms, held, x, y]` in pixels. */
export function buildMvf({ year = 2007, mode = 1, day = 7, marks = 0, mines = [[0, 0]], name = "Ada", pointers = [] }) {
  const isWide = year === 2006 || year === 2007;
  const recordBytes = isWide ? 6 : 5;
  const widths = isWide ? [1, 1, 1, 11, 11, 22] : [1, 1, 1, 9, 9, 7, 10];
  const order = bitOrder(KEY, recordBytes);
  const records = Buffer.alloc(pointers.length * recordBytes);
  for (const [index, [ms, held, x, y]] of pointers.entries()) {
    const place = isWide ? [y + 32, x + 32, ms] : [y, x, (ms % 1000) / 10, ms / 1000];
    let next = 0;
    for (const [field, value] of [held >> 2, held >> 1, held, ...place].entries()) {
      for (let bit = 0; bit < widths[field]; bit++, next++) {
        records[index * recordBytes + (order[next] >> 3)] |= ((value >> bit) & 1) << (order[next] & 7);
      }
    }
  }
  const head = [
    headerOf(year),
    [3, day, 2009 >> 8, 2009, 21, 5, 9, 4, mode],
    Array(isWide ? 3 : 13).fill(0),
    [marks, 4, 3, 0, mines.length],
    mines.flat().map((value) => value + 1),
    counted(name),
    [KEY >> 8, KEY, pointers.length >> 16, pointers.length >> 8, pointers.length],
  ];
  return Buffer.concat([Buffer.from(head.flat()), records]);
}

/** Clone before 0.97, on an 8×8 board with one mine, in its corner. */
export function buildEarlyMvf({ name = "Ada", checksum = `\0${"\xbe".repeat(20)}\0`, pointers }) {
  const records = Buffer.alloc(8 * pointers.length);
  for (const [index, [ms, held, x, y]] of pointers.entries()) {
    records.set([ms / 1000, (ms % 1000) / 10, held, x >> 8, x, y >> 8, y], 8 * index);
  }
  const [ms] = pointers.at(-1);
  return Buffer.concat([
    Buffer.from([8, 8, 0, 1, 0, 0, 0, 0]),
    records,
    Buffer.from([ms / 256_000, ms / 1000, (ms % 1000) / 10]),
    Buffer.from((name === null ? "" : name.padEnd(100)) + checksum, "latin1"),
  ]);
}
