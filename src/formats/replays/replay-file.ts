import type { Stated } from "../../rules/discrepancy.ts";
import type { Layout } from "../../rules/layout.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Shape } from "../../rules/size.ts";
import { latin1 } from "../text.ts";

export type Button = "left" | "right" | "middle";

export interface ButtonEvent {
  /** By the file's own clock, which may be below zero before the first open. */
  readonly ms: number;
  readonly button: Button;
  readonly isPress: boolean;
  /** Null if the pointer was off the board. */
  readonly cell: number | null;
  /** Given where the player could change that setting during the game. */
  readonly hasQuestionMarks?: boolean;
}

/** What every reader gives, whichever program wrote the file. */
export interface ReplayFile {
  readonly layout: Layout;
  readonly events: readonly ButtonEvent[];
  /** The cells that were flagged before the recording began. */
  readonly flags: readonly number[];
  /** Whether a right click turned a flag into a question mark. */
  readonly hasQuestionMarks: boolean;
  /** Whether a left click on a number was a chord. */
  readonly chordsOnLeftClick?: boolean;
  /** Our own name for the program, never text from the file. */
  readonly program: string;
  /** As the file gives it, and not yet checked. */
  readonly player: string;
  /** When it was played, in milliseconds since 1970, if the file says. */
  readonly playedAt: number | null;
  readonly stated: Stated;
}

/** One format. `matches` looks only at enough of a file to tell it from the others, so `read` can name any damage. */
export interface ReplayFormat {
  readonly matches: (bytes: Uint8Array) => boolean;
  readonly read: (bytes: Uint8Array) => ReplayFile;
}

/** The cell under a point that is given in pixels from the board's top left corner. */
export function cellUnder({ width, height }: Shape, cellPixels: number, x: number, y: number): number | null {
  const [column, row] = [Math.floor(x / cellPixels), Math.floor(y / cellPixels)];
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : null;
}

/** With Shift held, the left button chords as the middle one does. It comes up too, and must open nothing. */
export function shiftedRelease(ms: number, cell: number | null): ButtonEvent[] {
  return [
    { ms, button: "middle", isPress: false, cell },
    { ms, button: "left", isPress: false, cell: null },
  ];
}

/** Each Chinese character is two bytes, most of them high. Accented letters are high too, but stand among plain ones. */
const LOOKS_CHINESE = /[\x80-\xff]{3}|(?<![a-z])[\x80-\xff]{2}(?![a-z])/i;
/** A capital and then small letters. Only rare Chinese characters have such bytes. */
const LOOKS_CYRILLIC = /(?<![\x80-\xff])[\xc0-\xdf][\xe0-\xff]{3}/;

/** Few files say how their text is encoded. What is not UTF-8 is in the code page of the player's Windows. */
export function decodeName(bytes: Uint8Array, statedEncoding?: string): string {
  const raw = latin1(bytes);
  const guesses = [LOOKS_CYRILLIC.test(raw) && "windows-1251", LOOKS_CHINESE.test(raw) && "gbk"];
  for (const encoding of ["utf-8", statedEncoding, ...guesses]) {
    try {
      if (encoding) return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // It is in another encoding.
    }
  }
  // Unless it streams, Node takes this encoding for Latin-1, which lacks letters such as Š.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

/** A chord is four events. The largest file has room for far more, which would take tens of megabytes. */
const MOST_EVENTS = 4 * LIMITS.movesPerGame;

export function addEvents(events: ButtonEvent[], ...more: ButtonEvent[]): void {
  if (events.push(...more) > MOST_EVENTS) throw new Refusal("gameTooLong", { max: LIMITS.movesPerGame });
}
