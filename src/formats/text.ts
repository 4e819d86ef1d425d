import { Refusal } from "../rules/refusal.ts";

/** Decodes a text file as people save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // The formats we read begin with ASCII, so without a mark a zero byte gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
    return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly text: string;
}

const LINE_END = /\r{0,2}\n|\r/g;

/** The lines that are not blank, trimmed, whichever way they end. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text
    .replaceAll("\x1a", "")
    .split(LINE_END)
    .forEach((line, index) => {
      if (line.trim() !== "") lines.push({ number: index + 1, text: line.trim() });
    });
  return lines;
}

/** The number of the line that begins at `offset`. */
export function lineNumberAt(text: string, offset: number): number {
  const before = text.slice(0, offset);
  let number = 1;
  for (const end = new RegExp(LINE_END); end.test(before); ) number++;
  return number;
}

/** Room for the largest board as spaced hex in UTF-16, twice over. What comes later can only be a replay's events. */
export const BOARD_WITHIN_BYTES = 256 * 1024;

export function decodeBeginning(bytes: Uint8Array): string {
  return decodeText(bytes.subarray(0, BOARD_WITHIN_BYTES));
}

/** One character for each byte, so that a place in the text is a place in the file. */
export function latin1(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("latin1");
}

/** Refuses a file whose header and board disagree. One with too few mines has most likely been cut short. */
export function checkMineCount(stated: number, found: number): void {
  if (found !== stated) throw new Refusal(found < stated ? "minesMissing" : "mineCountDisagrees", { stated, found });
}
