import type { Shape } from "../../rules/size.ts";
import type { Cursor } from "./cursor.ts";
import { addEvents, type Button, type ButtonEvent, cellUnder, type ReplayFile } from "./replay-file.ts";

/** From `FIRST_PRESS`, each button has a code for its press and the next for its release. From `FIRST_TOGGLE`, one for both. */
const BUTTONS = ["left", "right", "middle"] as const;
const [END, POINTER_MOVE, FIRST_PRESS, EARLY_FLAG, BOTH_DOWN, FIRST_TOGGLE, LAST_TOGGLE] = [0, 1, 2, 8, 9, 10, 12];
const [FIRST_STATUS, FIRST_CELL_CHANGE, LAST_CELL_CHANGE, NUMBER_FIGURE, TEXT_FIGURE] = [81, 100, 121, 200, 201];
/** The same code means one thing up to version 3, and another after. */
const [END_WITHOUT_CHECKSUM, PAUSE] = [255, 255];

type OnMouse = (code: number, ms: number, x: number, y: number) => void;

export function readEvfEvents(
  cursor: Cursor,
  version: number,
  shape: Shape,
  cellPixels: number,
): Pick<ReplayFile, "events" | "flags"> {
  const events: ButtonEvent[] = [];
  const flags: number[] = [];
  const isDown = { left: false, right: false, middle: false };

  function add(ms: number, button: Button, isPress: boolean, cell: number | null): void {
    isDown[button] = isPress;
    addEvents(events, { ms, button, isPress, cell });
  }

  (version < 4 ? readAbsolute : readRelative)(cursor, (code, ms, x, y) => {
    if (code === POINTER_MOVE) return;
    const cell = cellUnder(shape, cellPixels, x, y);
    if (code < EARLY_FLAG) {
      add(ms, BUTTONS[(code - FIRST_PRESS) >> 1], code % 2 === 0, cell);
    } else if (code === EARLY_FLAG) {
      if (cell !== null) flags.push(cell);
    } else if (code === BOTH_DOWN) {
      // The left goes first, or the right would set a flag.
      if (!isDown.left) add(ms, "left", true, cell);
      if (!isDown.right) add(ms, "right", true, cell);
    } else {
      const button = BUTTONS[code - FIRST_TOGGLE];
      add(ms, button, !isDown[button], cell);
    }
  });
  return { events, flags };
}

function readAbsolute(cursor: Cursor, onMouse: OnMouse): void {
  for (let code = cursor.unsigned(); code !== END && code !== END_WITHOUT_CHECKSUM; code = cursor.unsigned()) {
    if (code > LAST_TOGGLE) throw cursor.damage();
    onMouse(code, cursor.unsigned(3), cursor.unsigned(2), cursor.unsigned(2));
  }
}

/** Each time and place is a step from the one before. A pause is only a step that is too long for one byte. */
function readRelative(cursor: Cursor, onMouse: OnMouse): void {
  // The names of the program's own figures.
  for (let names = cursor.unsigned(2); names > 0; names--) cursor.takeUntil(0);
  let [ms, x, y] = [0, 0, 0];
  for (let code = cursor.unsigned(); code !== END; code = cursor.unsigned()) {
    ms += cursor.unsigned(code === PAUSE ? 2 : 1);
    if (code <= LAST_TOGGLE) {
      x += cursor.signed(2);
      y += cursor.signed(2);
      onMouse(code, ms, x, y);
    } else if (code !== PAUSE) {
      skipOther(cursor, code);
    }
  }
}

function skipOther(cursor: Cursor, code: number): void {
  if (code === NUMBER_FIGURE) {
    cursor.skip(2 + 8);
  } else if (code === TEXT_FIGURE) {
    cursor.skip(2);
    cursor.takeUntil(0);
  } else if (code < FIRST_STATUS || code > LAST_CELL_CHANGE) {
    throw cursor.damage();
  } else if (code >= FIRST_CELL_CHANGE) {
    cursor.skip(2);
  }
}
