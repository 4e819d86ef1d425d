// Metasweeper's replays, in versions 0 to 4 (the specification calls them 0.0 to 0.4).

import { allCells, type Layout, layoutOf } from "../../rules/layout.ts";
import { Refusal } from "../../rules/refusal.ts";
import { checkedSize, type Size } from "../../rules/size.ts";
import { isWholeMbf } from "../mbf.ts";
import { Cursor } from "./cursor.ts";
import { readEvfEvents } from "./evf-events.ts";
import { requireClassicRules } from "./modes.ts";
import { decodeName, type ReplayFile, type ReplayFormat } from "./replay-file.ts";

const LATEST_VERSION = 4;
/** A higher first byte is not taken for a later EVF, since the oldest MVF begins with its width, which is 8 or more. */
const HIGHEST_LIKELY_VERSION = 7;
const LONGEST_HEADER = 10;
const SMALLEST_CELL_PIXELS = 5;
const [WON_BIT, CONVERTED_BIT, UNUSED_SUMMARY_BITS] = [0x80, 0x08, 0x07];
const [QUESTION_MARKS_BIT, UNUSED_SETTINGS_BITS] = [0x80, 0x1f];

export const EVF: ReplayFormat = { matches, read };

/** A set of EVF files: a version, the length of a checksum, and then each file's name, length, bytes and checksum. */
export const EVFS: ReplayFormat = {
  matches(bytes) {
    const lengthAt = bytes.indexOf(0, 3) + 1;
    if (bytes[0] !== 0 || lengthAt === 0 || lengthAt + 4 > bytes.length) return false;
    const [length, first] = [new Cursor(bytes.subarray(lengthAt), "EVFS").unsigned(4), bytes.subarray(lengthAt + 4)];
    return length <= first.length && matches(first.subarray(0, length));
  },
  read() {
    throw new Refusal("replaySet");
  },
};

interface Header extends Size {
  readonly version: number;
  readonly summary: number;
  readonly settings: number;
  readonly cellPixels: number;
  readonly mode: number;
}

function readHeader(cursor: Cursor): Header {
  const [version, summary] = cursor.take(2);
  const settings = version >= 3 ? cursor.unsigned() : 0;
  const [height, width] = cursor.take(2);
  const [mines, cellPixels, mode] = [cursor.unsigned(2), cursor.unsigned(), cursor.unsigned(2)];
  return { version, summary, settings, width, height, mines, cellPixels, mode };
}

/** The format has no signature, so all of the header must make sense. A narrow MBF's may too. */
function matches(bytes: Uint8Array): boolean {
  if (bytes.length < LONGEST_HEADER) return false;
  const { version, summary, settings, width, height, mines, cellPixels, mode } = readHeader(new Cursor(bytes, "EVF"));
  return (
    version <= HIGHEST_LIKELY_VERSION &&
    (summary & UNUSED_SUMMARY_BITS) === 0 &&
    (settings & UNUSED_SETTINGS_BITS) === 0 &&
    mines < width * height &&
    cellPixels >= SMALLEST_CELL_PIXELS &&
    (mode <= 0xff || mode === 0xffff) &&
    !isWholeMbf(bytes)
  );
}

function read(bytes: Uint8Array): ReplayFile {
  const cursor = new Cursor(bytes, "EVF");
  const header = readHeader(cursor);
  const { version, summary, settings } = header;
  if (version > LATEST_VERSION) throw new Refusal("replayVersion", { format: "EVF", version: String(version) });
  requireClassicRules(header.mode);
  const size = checkedSize(header);
  const isConverted = (summary & CONVERTED_BIT) !== 0;
  // The game's 3BV.
  cursor.skip(2);
  const ms = cursor.unsigned(version < 4 ? 3 : 4);
  const { software, player, microseconds } =
    version < 4 ? readOldLabels(cursor, version) : readLabels(cursor, isConverted);
  const layout = readLayout(cursor, size);
  const isMetasweeper = /^(元|Meta)/.test(software);

  return {
    layout,
    ...readEvfEvents(cursor, version, layout, header.cellPixels),
    // By the specification the bit turns them off. Metasweeper and its converter set it to turn them on.
    hasQuestionMarks: (settings & QUESTION_MARKS_BIT) !== 0 && (isMetasweeper || isConverted),
    program: isMetasweeper ? "Metasweeper" : "EVF",
    player,
    playedAt: Math.floor(microseconds / 1000),
    stated: { ms, result: summary & WON_BIT ? "won" : undefined },
  };
}

interface Labels {
  readonly software: string;
  readonly player: string;
  /** When the game began. */
  readonly microseconds: number;
}

function readOldLabels(cursor: Cursor, version: number): Labels {
  // The texts that we pass over name a contest, a nickname, the game's end, a country and, from version 2, a device.
  const [software, player, , , start] = readTexts(cursor, version < 2 ? 7 : 8);
  return { software: decodeName(software), player: decodeName(player), microseconds: Number(decodeName(start)) };
}

function readLabels(cursor: Cursor, isConverted: boolean): Labels {
  // The country.
  cursor.skip(2);
  const microseconds = cursor.unsigned(8);
  // When the game ended.
  cursor.skip(8);
  const [software, , encoding] = readTexts(cursor, isConverted ? 3 : 1).map((text) => decodeName(text));
  const [player] = readTexts(cursor, 3);
  // The device.
  cursor.skip(cursor.unsigned(2));
  return { software, player: decodeName(player, encoding), microseconds };
}

function readTexts(cursor: Cursor, count: number): Uint8Array[] {
  return Array.from({ length: count }, () => cursor.takeUntil(0));
}

/** One bit a cell, highest bit first. */
function readLayout(cursor: Cursor, size: Size): Layout {
  const bits = cursor.take(Math.ceil((size.width * size.height) / 8));
  const mines = allCells(size).filter((cell) => bits[cell >> 3] & (0x80 >> (cell & 7)));
  if (mines.length !== size.mines) throw cursor.damage();
  return layoutOf(size, mines);
}
