// Viennasweeper's replays: a header that gives the length of each section, and then the sections.

import type { Result } from "../../rules/cell.ts";
import { type Layout, layoutOf } from "../../rules/layout.ts";
import { Refusal } from "../../rules/refusal.ts";
import { checkedSize, type Shape } from "../../rules/size.ts";
import { Cursor } from "./cursor.ts";
import { requireClassicRules } from "./modes.ts";
import {
  addEvents,
  type ButtonEvent,
  cellUnder,
  decodeName,
  type ReplayFile,
  type ReplayFormat,
} from "./replay-file.ts";

/** With the high byte of the version, which no text has. */
const SIGNATURE = Buffer.from("*rmv\0");
const VIENNASWEEPER = 1;

/** Where the board is among the pointer's coordinates. Version 1 measures from the corner of the window. */
interface Frame {
  readonly left: number;
  readonly top: number;
  readonly cellPixels: number;
}
const WINDOW_FRAME: Frame = { left: 12, top: 56, cellPixels: 16 };

/** From `FIRST_PRESS`, each button has a code for its press and the next for its release. */
const BUTTONS = ["left", "right", "middle"] as const;
const [CLOCK_CHANGE, POINTER_MOVE, FIRST_PRESS, LAST_RELEASE] = [0, 1, 2, 7];
const [FIRST_CELL_CHANGE, SHORT_POINTER_MOVE] = [9, 28];
const ENDINGS: Record<number, Result | undefined> = { 15: "lost", 16: "won", 17: "unfinished" };

export const RMV: ReplayFormat = {
  matches: (bytes) => SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length)),
  read,
};

function read(bytes: Uint8Array): ReplayFile {
  const cursor = new Cursor(bytes, "RMV");
  const { version, programId, lengths } = readHeader(cursor);
  cursor.skip(lengths.result + lengths.about);
  const names = Array.from({ length: cursor.unsigned(2) }, () => cursor.take(cursor.unsigned()));
  const playedAt = cursor.unsigned(4) * 1000;
  const layout = readLayout(cursor);
  const flags = lengths.flags > 0 ? readCells(cursor, layout, cursor.unsigned(2)) : [];
  const [questionMarks, , mode, , , , cellPixels] = cursor.take(lengths.settings);
  if (mode === undefined || (version === 2 && !cellPixels)) throw cursor.damage();
  requireClassicRules(mode);
  cursor.skip(lengths.extensions);
  // The full name comes first, and then the nickname.
  const name = names.slice(0, 2).find(({ length }) => length > 0);
  return {
    layout,
    ...readEvents(cursor, layout, version === 1 ? WINDOW_FRAME : { left: 0, top: 0, cellPixels }),
    flags,
    hasQuestionMarks: questionMarks !== 0,
    program: programId === VIENNASWEEPER ? "Viennasweeper" : "RMV",
    player: name ? decodeName(name) : "",
    playedAt: playedAt || null,
  };
}

interface Header {
  readonly version: number;
  readonly programId: number;
  readonly lengths: Record<"result" | "about" | "flags" | "settings" | "extensions", number>;
}

function readHeader(cursor: Cursor): Header {
  cursor.skip(SIGNATURE.length);
  const version = cursor.unsigned();
  if (version !== 1 && version !== 2) throw new Refusal("replayVersion", { format: "RMV", version: String(version) });
  const [programId] = version === 1 ? [VIENNASWEEPER] : cursor.take(2);
  // The lengths that we pass over are of the whole file, and of sections that show their own ends.
  cursor.skip(4);
  const result = version === 1 ? cursor.unsigned(2) : 0;
  const about = cursor.unsigned(2);
  cursor.skip(4);
  const [flags, settings] = [cursor.unsigned(2), cursor.unsigned(2)];
  const extensions = version === 1 ? 0 : cursor.unsigned(2);
  cursor.skip(6);
  return { version, programId, lengths: { result, about, flags, settings, extensions } };
}

function readLayout(cursor: Cursor): Layout {
  const given = { width: cursor.unsigned(), height: cursor.unsigned(), mines: cursor.unsigned(2) };
  if (given.width * given.height === 0) throw cursor.damage();
  const size = checkedSize(given);
  const mines = new Set(readCells(cursor, size, size.mines));
  if (mines.size < size.mines) throw cursor.damage();
  return layoutOf(size, mines);
}

function readCells(cursor: Cursor, shape: Shape, count: number): number[] {
  return Array.from({ length: count }, () => {
    const cell = cellUnder(shape, 1, cursor.unsigned(), cursor.unsigned());
    if (cell === null) throw cursor.damage();
    return cell;
  });
}

function readEvents(
  cursor: Cursor,
  shape: Shape,
  { left, top, cellPixels }: Frame,
): Pick<ReplayFile, "events" | "stated"> {
  const events: ButtonEvent[] = [];
  let code = cursor.unsigned();
  for (; !ENDINGS[code]; code = cursor.unsigned()) {
    if (code < FIRST_PRESS || code > LAST_RELEASE) {
      skipOther(code, cursor);
      continue;
    }
    const ms = cursor.unsigned(3);
    // The keys that were held.
    cursor.skip(1);
    const cell = cellUnder(shape, cellPixels, cursor.signed(2) - left, cursor.signed(2) - top);
    addEvents(events, { ms, button: BUTTONS[(code - FIRST_PRESS) >> 1], isPress: code % 2 === 0, cell });
  }
  return { events, stated: { result: ENDINGS[code], ms: cursor.unsigned(3) } };
}

/** A button's event has its own time and place, so no other event is needed. */
function skipOther(code: number, cursor: Cursor): void {
  if (code === POINTER_MOVE) cursor.skip(8);
  else if (code >= FIRST_CELL_CHANGE && code <= SHORT_POINTER_MOVE) cursor.skip(2);
  // No clock is set to zero, but a hole in the file reads as if it were.
  else if (code !== CLOCK_CHANGE || cursor.unsigned(4) === 0) throw cursor.damage();
}
