import type { Shape } from "../../rules/size.ts";
import type { Cursor } from "./cursor.ts";
import { CELL_PIXELS } from "./desktop.ts";
import { addEvents, type ButtonEvent, cellUnder } from "./replay-file.ts";

/** Clone records no clicks, only where the pointer was and which buttons were held. */
export interface Pointer {
  readonly ms: number;
  readonly x: number;
  readonly y: number;
  /** The bits of `BUTTON_BITS`. */
  readonly held: number;
}

const BUTTON_BITS = [
  ["left", 1],
  ["right", 4],
  ["middle", 2],
] as const;

/** Where buttons change together, the presses come first. */
export function eventsOfPointers(shape: Shape, pointers: Iterable<Pointer>): ButtonEvent[] {
  const events: ButtonEvent[] = [];
  let before = 0;
  for (const { ms, x, y, held } of pointers) {
    const cell = cellUnder(shape, CELL_PIXELS, x, y);
    for (const isPress of [true, false]) {
      const changed = isPress ? held & ~before : before & ~held;
      for (const [button, bit] of BUTTON_BITS) if (changed & bit) addEvents(events, { ms, button, isPress, cell });
    }
    before = held;
  }
  return events;
}

/** Before 0.97, records are plain and uncounted, and their one byte of seconds comes round. */
export function* plainPointers(cursor: Cursor, endAt: number, gameMs: number): Generator<Pointer> {
  const lap = 256_000;
  let last: Pointer = { ms: 0, x: -1, y: -1, held: 0 };
  while (cursor.at + 8 <= endAt) {
    const [seconds, hundredths, held, xHigh, xLow, yHigh, yLow] = cursor.take(8);
    const ms = last.ms + ((seconds * 1000 + hundredths * 10 - (last.ms % lap) + lap) % lap);
    if (ms > gameMs) break;
    last = { ms, x: xHigh * 256 + xLow, y: yHigh * 256 + yLow, held };
    yield last;
  }
  // The release that ended the game may be missing.
  yield { ...last, held: 0 };
}

/** From 0.97, a key shuffles the bits of each record. From 2006, records are wider and count thousandths. */
export function* shuffledPointers(cursor: Cursor, isWide: boolean): Generator<Pointer> {
  const [recordBytes, axisBits, margin] = isWide ? [6, 11, 32] : [5, 9, 0];
  const order = bitOrder(cursor.unsigned(2), recordBytes);
  const records = cursor.take(cursor.unsigned(3) * recordBytes);
  // Every record has its time, so a run of zeros is a hole in the file.
  if (Buffer.from(records).includes(Buffer.alloc(4 * recordBytes))) throw cursor.damage();
  let [at, next, before] = [0, 0, 0];

  function field(bits: number): number {
    let value = 0;
    for (let bit = 0; bit < bits; bit++, next++) {
      value |= ((records[at + (order[next] >> 3)] >> (order[next] & 7)) & 1) << bit;
    }
    return value;
  }

  for (; at < records.length; at += recordBytes) {
    next = 0;
    const held = field(1) * 4 + field(1) * 2 + field(1);
    // Most records only move the pointer, and need no more decoding.
    if (held === before) continue;
    before = held;
    const y = field(axisBits) - margin;
    const x = field(axisBits) - margin;
    yield { held, x, y, ms: isWide ? field(22) : field(7) * 10 + field(10) * 1000 };
  }
}

/** The key gives a decimal digit to each bit of a record, and the bits are read in the order of their digits. */
export function bitOrder(key: number, recordBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [root, raisedRoot] = [sqrt(key), sqrt(key + 1000)];
  const waves = [
    cos(sqrt(root + 1000) + 1000),
    sin(sqrt(raisedRoot)),
    cos(sqrt(root + 1000)),
    sin(sqrt(root) + 1000),
    cos(sqrt(raisedRoot + 1000)),
    sin(sqrt(raisedRoot + 1000)),
  ];
  const digits = waves.slice(0, recordBytes).flatMap((wave) => [...Math.abs(wave).toFixed(8).slice(2)].map(Number));
  return [...digits.keys()].sort((one, other) => digits[one] - digits[other]);
}
