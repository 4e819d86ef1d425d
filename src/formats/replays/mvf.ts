import type { Stated } from "../../rules/discrepancy.ts";
import type { Layout } from "../../rules/layout.ts";
import { Refusal } from "../../rules/refusal.ts";
import { latin1 } from "../text.ts";
import { Cursor } from "./cursor.ts";
import { readMinePairs, timeOnClock, WINDOWS_LEVELS } from "./desktop.ts";
import { eventsOfPointers, plainPointers, shuffledPointers } from "./mvf-pointer.ts";
import { decodeName, type ReplayFile, type ReplayFormat } from "./replay-file.ts";

const PROGRAM = "Minesweeper Clone";
const SIGNATURE = "\x11Mine";
/** The header's copyright years, such as `2004-2005`, tell the versions apart by their last digit. */
const LAST_YEAR_AT = 24;
const VERSIONS: Record<string, Version | undefined> = {
  2005: { dateAt: 74, isWide: false },
  2006: { dateAt: 71, isWide: true },
  2007: { dateAt: 71, isWide: true },
  2008: { dateAt: 74, isWide: false, isAlwaysUpk: true },
};
/** A changed 0.97 leaves the header's texts empty. */
const UNSIGNED: Version = { dateAt: 7, isWide: false };
/** The modes are classic, density, UPK and cheat, which all have our rules. */
const LAST_MODE = 4;
const NAME_BYTES = 100;

interface Version {
  readonly dateAt: number;
  readonly isWide: boolean;
  readonly isAlwaysUpk?: boolean;
}

/** Minesweeper Clone's format. */
export const MVF: ReplayFormat = {
  matches: (bytes) => isSigned(bytes) || isUnsigned(bytes) || isEarly(bytes),

  read(bytes) {
    if (isEarly(bytes)) return readEarly(bytes);
    const cursor = new Cursor(bytes, "MVF");
    return readDated(cursor, isSigned(bytes) ? readVersion(cursor) : UNSIGNED);
  },
};

function isSigned(bytes: Uint8Array): boolean {
  return latin1(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

function isUnsigned(bytes: Uint8Array): boolean {
  const [month, day, yearHigh, , hour, minute, second] = bytes.subarray(UNSIGNED.dateAt);
  const isDate = month >= 1 && month <= 12 && day <= 31 && yearHigh === 7 && hour < 24 && minute < 60 && second < 60;
  return bytes[0] === 0 && bytes[1] === 0 && isDate;
}

/** Before 0.97, a file begins as an MBF does, but goes on to a record of the clock's first second. */
function isEarly(bytes: Uint8Array): boolean {
  if (!WINDOWS_LEVELS.some(({ width, height }) => width === bytes[0] && height === bytes[1])) return false;
  const [, , seconds, hundredths, held, xHigh, , yHigh] = bytes.subarray(4 + 2 * (bytes[2] * 256 + bytes[3]));
  return seconds === 0 && hundredths < 100 && held < 8 && xHigh <= 1 && yHigh <= 1;
}

function readVersion(cursor: Cursor): Version {
  cursor.take(LAST_YEAR_AT);
  const year = latin1(cursor.take(4));
  const version = VERSIONS[`200${year[3]}`];
  if (version) return version;
  throw /^\d+$/.test(year) ? new Refusal("replayVersion", { format: "MVF", version: year }) : cursor.damage();
}

function readDated(cursor: Cursor, { dateAt, isWide, isAlwaysUpk }: Version): ReplayFile {
  cursor.take(dateAt - cursor.at);
  const [month, day, yearHigh, yearLow, hour, minute, second, , mode] = cursor.take(9);
  if (mode > LAST_MODE && !isAlwaysUpk) throw cursor.damage();
  const stated = isWide ? { ms: cursor.unsigned(3) } : readFigures(cursor);
  const hasQuestionMarks = cursor.unsigned() !== 0;
  const layout = readLayout(cursor, 1);
  const player = playerIn(cursor.take(cursor.unsigned()));
  const events = eventsOfPointers(layout, shuffledPointers(cursor, isWide));
  const playedAt = timeOnClock([yearHigh * 256 + yearLow, month, day, hour, minute, second]);
  return { layout, events, flags: [], hasQuestionMarks, program: PROGRAM, player, playedAt, stated };
}

/** 0.97 gives the time, the 3BV, how much of it was solved, and three counts of clicks. */
function readFigures(cursor: Cursor): Stated {
  const ms = cursor.unsigned(2) * 1000 + cursor.unsigned() * 10;
  const [bbbv, solvedBbbv] = [cursor.unsigned(2), cursor.unsigned(2)];
  cursor.skip(3 * 2);
  return { ms, result: bbbv > 0 && solvedBbbv === bbbv ? "won" : undefined };
}

function readEarly(bytes: Uint8Array): ReplayFile {
  const cursor = new Cursor(bytes, "MVF");
  const layout = readLayout(cursor, 0);
  const hasQuestionMarks = cursor.take(2)[0] !== 0;
  const ending = earlyEnding(bytes);
  if (!ending || ending.timeAt < cursor.at) throw new Refusal("replayCutShort", { format: "MVF", bytes: bytes.length });
  const [secondsHigh, secondsLow, hundredths] = bytes.subarray(ending.timeAt);
  const gameMs = (secondsHigh * 256 + secondsLow) * 1000 + hundredths * 10;
  const events = eventsOfPointers(layout, plainPointers(cursor, ending.timeAt, gameMs));
  const player = playerIn(ending.name);
  return {
    layout,
    events,
    flags: [],
    hasQuestionMarks,
    program: PROGRAM,
    player,
    playedAt: null,
    stated: { ms: gameMs },
  };
}

/**
 * An early file ends with the game's time, a name padded with spaces (from 0.76), and a checksum: 10 digits, or from 0.8
 * 22 bytes. Only their look tells which.
 */
function earlyEnding(bytes: Uint8Array): { timeAt: number; name: Uint8Array } | undefined {
  const hasDigits = /\d{3}$/.test(latin1(bytes.subarray(-3)));
  const checksumAt = bytes.length - (hasDigits ? 10 : 22);
  const hasName = latin1(bytes.subarray(checksumAt - 3, checksumAt)) === "   ";
  if (!hasDigits && !hasName) return undefined;
  const nameAt = checksumAt - (hasName ? NAME_BYTES : 0);
  return { timeAt: nameAt - 3, name: bytes.subarray(nameAt, checksumAt) };
}

function readLayout(cursor: Cursor, origin: number): Layout {
  const size = { width: cursor.unsigned(), height: cursor.unsigned(), mines: cursor.unsigned(2) };
  return readMinePairs(cursor, size, (x, y) => [x - origin, y - origin]);
}

/** Clone gives its own name for a player who gave none. */
function playerIn(bytes: Uint8Array): string {
  const name = decodeName(bytes).trim();
  return name === PROGRAM ? "" : name;
}
