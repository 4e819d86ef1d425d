import { expect, test } from "vitest";
import { movesOfReplay } from "../../../src/formats/replays/moves.ts";
import { decodeName } from "../../../src/formats/replays/replay-file.ts";
import { LIMITS } from "../../../src/rules/limits.ts";
import { layoutFrom } from "../../support/boards.ts";

/** Cells 1, 5 and 7 are numbers, and 2 to 4 are an opening. */
const BOARD = layoutFrom(["*.....*.*"]);
const BUTTONS = { l: "left", r: "right", m: "middle" };

/** "lc1" presses the left button on cell 1, and "rr" releases the right off the board. Events are 10 ms apart. */
function movesOf(script, { times = [], ...file } = {}) {
  const events = script.split(" ").map(([button, motion, cell], index) => ({
    ms: times[index] ?? 10 * index,
    button: BUTTONS[button],
    isPress: motion === "c",
    cell: cell ? Number(cell) : null,
  }));
  return movesOfReplay({ layout: BOARD, events, flags: [], hasQuestionMarks: false, ...file });
}

const inWords = (moves) => moves.map(({ action, cell }) => `${action} ${cell}`).join(", ");

test.each([
  ["the left button opens where it is released", "lc7 lr1", "open 1"],
  ["the right button marks where it is pressed", "rc0 rr1 rc0 rr0", "flag 0, unmark 0"],
  ["a left click on a number is no chord", "lc1 lr1 lc1 lr1", "open 1, open 1"],
  ["a right click on a number is a wasted click", "lc1 lr1 rc1 rr1", "open 1, flag 1"],
  ["both buttons chord at the first release, if it is the left's", "lc1 lr1 rc1 lc1 lr1 rr1", "open 1, chord 1"],
  ["the second release opens nothing", "lc1 lr1 lc0 rc0 rr1 lr0", "open 1, chord 1"],
  [
    "a held right button flags, and then chords with each left click",
    "rc0 lc1 lr1 lc5 lr5 rr5",
    "flag 0, chord 1, chord 5",
  ],
  ["a held left button chords with each right click", "lc1 rc1 rr1 rc5 rr5 lr5", "chord 1, chord 5"],
  ["the left button opens again after a chord", "lc1 rc1 rr1 lr1 lc7 lr7", "chord 1, open 7"],
  ["the middle button chords, and leaves the others alone", "lc7 mc1 mr1 lr7", "chord 1, open 7"],
  ["a release off the board does nothing", "lc1 lr mc1 mr lc1 rc1 rr lr1", ""],
  ["a press off the board still holds its button", "lc lr1 rc lc1 lr1 rr1", "open 1, chord 1"],
  ["a recording may begin with the first release", "lr1 lr7", "open 1"],
  ["a button that was down before the recording is let go unnoticed", "rr1 lr1", "open 1"],
  ["a press whose release was lost counts once", "lc7 lc1 lr1", "open 1"],
  ["an opening leaves a flag standing", "rc4 rr4 lc2 lr2 rc4 rr4", "flag 4, open 2, unmark 4"],
  ["nothing follows the end", "lc0 lr0 lc1 lr1", "open 0"],
])("%s", (_, script, expected) => {
  expect(inWords(movesOf(script))).toBe(expected);
});

test("with question marks, an early flag turns into one", () => {
  const moves = movesOf("rc0 rr0 rc0 rr0", { flags: [0], hasQuestionMarks: true });
  expect(inWords(moves)).toBe("flag 0, question 0, unmark 0");
});

test("the clock starts when a cell first opens, and never runs back", () => {
  const times = [-900, -800, -700, -600, 100, 200, 300, 450.4, 440, 440];
  expect(movesOf("rc0 rr0 lc0 lr0 lc1 lr1 lc7 lr7 rc8 rr8", { times }).map(({ ms }) => ms)).toEqual([
    0, 0, 0, 250, 250,
  ]);
});

test("a game of too many moves is refused", () => {
  const clicks = (count) => Array(count).fill("lc1 lr1").join(" ");
  expect(movesOf(clicks(LIMITS.movesPerGame))).toHaveLength(LIMITS.movesPerGame);
  expect(() => movesOf(clicks(LIMITS.movesPerGame + 1))).toThrow("gameTooLong");
});

test.each([
  ["Jörg Müller", "J\xf6rg M\xfcller"],
  ["Größer", "Gr\xf6\xdfer"],
  ["Conceição", "Concei\xe7\xe3o"],
  ["Šimon", "\x8aimon"],
  ["Иван", "\xc8\xe2\xe0\xed"],
  ["王", "\xcd\xf5"],
  ["张三Tom", "\xd5\xc5\xc8\xfdTom"],
  ["王", "\xe7\x8e\x8b"],
])("the name %s is read from its own encoding", (name, raw) => {
  expect(decodeName(Buffer.from(raw, "latin1"))).toBe(name);
});
