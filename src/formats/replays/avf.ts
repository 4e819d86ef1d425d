import { Refusal } from "../../rules/refusal.ts";
import type { Size } from "../../rules/size.ts";
import { couldBeMbf } from "../mbf.ts";
import { latin1 } from "../text.ts";
import { Cursor } from "./cursor.ts";
import { CELL_PIXELS, readMinePairs, timeOnClock, WINDOWS_LEVELS } from "./desktop.ts";
import {
  addEvents,
  type Button,
  type ButtonEvent,
  cellUnder,
  decodeName,
  type ReplayFormat,
  shiftedRelease,
} from "./replay-file.ts";

/** The first byte is Arbiter's version, such as 52 for 0.52. */
const [FREESWEEPER, OLDEST_ARBITER, NEWEST_ARBITER] = [0, 35, 52];
const [LEVEL_AT, FIRST_LEVEL, CUSTOM_LEVEL] = [5, 3, 6];
/** How far we look for a part that follows filler of no stated length. */
const REACH = 4096;
const EVENT_BYTES = 8;
const CHECKSUM_BYTES = 17;
const [MOVE, SHIFT_PRESS, MARKS_ON] = [1, 11, 17];
const BUTTONS: Record<number, [Button, isPress: boolean] | undefined> = {
  3: ["left", true],
  5: ["left", false],
  21: ["left", false],
  9: ["right", true],
  17: ["right", false],
  145: ["right", false],
  33: ["middle", true],
  65: ["middle", false],
  193: ["middle", false],
  // With Shift held, the left button chords as the middle one does.
  [SHIFT_PRESS]: ["middle", true],
};
/** The game in words, such as `[0|1.2.2025.17:33:58:9980|…|B22T10.20]`. */
const SUMMARY = /\[\d\|[ -\\^-~]{8,250}\]/;
const START_TIME = /\|(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)/;
/** Arbiter's clock starts at 1 second. */
const END_CLOCK = /T(\d{1,6}[.,]\d+)$/;

/** Minesweeper Arbiter's format, which FreeSweeper also writes. */
export const AVF: ReplayFormat = {
  matches(bytes) {
    if (!(bytes[LEVEL_AT] >= FIRST_LEVEL && bytes[LEVEL_AT] <= CUSTOM_LEVEL)) return false;
    const minesBytes = bytes[LEVEL_AT] === CUSTOM_LEVEL ? 2 * (bytes[8] * 256 + bytes[9]) : 0;
    if (SUMMARY.test(latin1(bytes.subarray(0, minesBytes + REACH)))) return true;
    return bytes[0] >= OLDEST_ARBITER && bytes[0] <= NEWEST_ARBITER && !couldBeMbf(bytes);
  },

  read(bytes) {
    const cursor = new Cursor(bytes, "AVF");
    const [version, , options] = cursor.take(LEVEL_AT);
    const isFreeSweeper = version === FREESWEEPER;
    if (isFreeSweeper && options & 1) throw new Refusal("replayVariant", { variant: "Lucky" });
    const layout = readMinePairs(cursor, readSize(cursor), (row, column) => [column - 1, row - 1]);

    skipTo(cursor, bytes, (ahead) => latin1(ahead).search(SUMMARY));
    const hasQuestionMarks = bytes[cursor.at - 2] === MARKS_ON;
    const summary = latin1(cursor.takeUntil(0x5d));
    const [, clock] = END_CLOCK.exec(summary) ?? [];
    const stated = clock ? { ms: Math.round(1000 * Number(clock.replace(",", "."))) - 1000 } : {};
    // Versions before 0.46.1 give no month or year.
    const [, day, month, year, ...time] = START_TIME.exec(summary) ?? [];
    const playedAt = timeOnClock([year, month, day, ...time].map(Number));

    skipTo(cursor, bytes, (ahead) => ahead.findIndex((_, at) => isFirstEvent(ahead.subarray(at))));
    const firstEventAt = cursor.at;
    const events = readEvents(cursor, layout);
    const records = (cursor.at - firstEventAt) / EVENT_BYTES - 1;

    skipTo(cursor, bytes, (ahead) => latin1(ahead).indexOf("cs="));
    // FreeSweeper adds a byte for each event's thousandths. We keep to hundredths, as Arbiter does.
    cursor.take("cs=".length + (isFreeSweeper ? records : 0) + CHECKSUM_BYTES);
    if (isFreeSweeper) cursor.takeUntil(0x0d);
    const player = playerIn(decodeLines(bytes.subarray(cursor.at, cursor.at + REACH)));
    const program = isFreeSweeper ? "FreeSweeper" : "Minesweeper Arbiter";
    return { layout, events, flags: [], hasQuestionMarks, program, player, playedAt, stated };
  },
};

function readSize(cursor: Cursor): Size {
  const level = cursor.unsigned();
  if (level !== CUSTOM_LEVEL) return WINDOWS_LEVELS[level - FIRST_LEVEL];
  return { width: cursor.unsigned() + 1, height: cursor.unsigned() + 1, mines: cursor.unsigned(2) };
}

function skipTo(cursor: Cursor, bytes: Uint8Array, find: (ahead: Uint8Array) => number): void {
  const distance = find(bytes.subarray(cursor.at, cursor.at + REACH));
  if (distance < 0 && cursor.left > REACH) throw cursor.damage();
  cursor.take(distance < 0 ? Infinity : distance);
}

/**
 * The events follow filler, and are found by their clock, which starts at 1 second. Filler can look like that too, so a
 * record whose pointer is past x = 511 counts only if the rest of its time is zero.
 */
function isFirstEvent([, xHigh, secondsLow, xLow, hundredths, , secondsHigh]: Uint8Array): boolean {
  return secondsLow === 1 && (xHigh <= 1 || (xLow !== 1 && hundredths === 0 && secondsHigh === 0));
}

/** The events end with one whose clock says 0 seconds. */
function readEvents(cursor: Cursor, size: Size): ButtonEvent[] {
  const events: ButtonEvent[] = [];
  let isShifted = false;
  for (;;) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = cursor.take(EVENT_BYTES);
    const seconds = secondsHigh * 256 + secondsLow;
    if (seconds === 0) return events;
    if (code === MOVE) continue;
    const meaning = BUTTONS[code];
    if (!meaning) throw cursor.damage();
    const [button, isPress] = meaning;
    const ms = (seconds - 1) * 1000 + hundredths * 10;
    const cell = cellUnder(size, CELL_PIXELS, xHigh * 256 + xLow, yHigh * 256 + yLow);
    if (isShifted && button === "left" && !isPress) addEvents(events, ...shiftedRelease(ms, cell));
    else addEvents(events, { ms, button, isPress, cell });
    if (button === "left" || code === SHIFT_PRESS) isShifted = code === SHIFT_PRESS;
  }
}

/** Each line is decoded alone, because the last has a Western copyright sign whatever the name's encoding. */
function decodeLines(bytes: Uint8Array): string[] {
  return latin1(bytes)
    .trimEnd()
    .split("\r", 16)
    .map((line) => decodeName(Buffer.from(line, "latin1")));
}

/** The name follows any lines such as `Skin: 3.1`, and comes before the program's own line. A `<` ends it. */
function playerIn(lines: string[]): string {
  const name = lines.slice(0, -1).find((line) => !/^\w+: /.test(line)) ?? "";
  return name.startsWith("Anonymous!") ? "" : name.split("<")[0].trim();
}
