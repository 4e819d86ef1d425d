import { LIMITS } from "../../../src/rules/limits.ts";

const HEAD = "Width: 3\nHeight: 2\nBoard:\n*0*\n000\nEvents:\n0 lc 2 1\n0 lr 2 1\n";

/** A file of the greatest size: `unit` as often as it fits between `head` and `tail`. */
function filled(head, unit, tail = "") {
  const count = Math.floor((LIMITS.fileBytes - head.length - tail.length) / unit.length);
  return Buffer.from(head + unit.repeat(count) + tail, "latin1");
}

/** Builders of the text files that cost the most to read. */
export const COSTLY_TEXT_FILES = {
  "presses that make no move": () => filled(HEAD, "0 lc 1 1\n"),
  "shifted clicks off the board": () => filled(HEAD, "0 sc 9 9\n0 lr 9 9\n"),
  "too many moves": () => filled(HEAD, "0 rc 1 1\n0 rr 1 1\n"),
  "a bad event after blank lines": () => filled(HEAD, "\n", "0 lc"),
  "a line of spaces": () => filled(HEAD, " "),
  "a line of digits": () => filled(HEAD, "1"),
  "an event of spaces": () => filled(`${HEAD}0 lc 1 1`, " ", "("),
  "keys without end": () => filled(HEAD, "a:\n"),
  "rows without end": () => filled("Board:\n", "*\n"),
  "a name in no encoding": () => filled(`${HEAD}Player: `, "\xff"),
  "carriage returns": () => filled("", "\r"),
  hex: () => filled("", "0a "),
};
