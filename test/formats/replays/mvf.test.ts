import { expect, test } from "vitest";
import { writeMbf } from "../../../src/formats/mbf.ts";
import { readReplayFile } from "../../../src/formats/replays/formats.ts";
import { movesOfReplay } from "../../../src/formats/replays/moves.ts";
import { layoutOf, mineCells } from "../../../src/rules/layout.ts";
import { LIMITS } from "../../../src/rules/limits.ts";
import { buildEarlyMvf, buildMvf, LEFT, MIDDLE, RIGHT } from "../../support/replays/mvf.ts";

const pointers = [
  [0, LEFT, 20, 4],
  [0, 0, 20, 4],
  [500, 0, 4, 4],
  [1250, RIGHT, 4, 4],
  [1300, 0, 4, 4],
  [200_000, MIDDLE, 20, 4],
  [300_010, 0, 20, 4],
];
const MOVES = ["0 open 1", "1250 flag 0", "300010 chord 1"];
const read = (parts) => readReplayFile(buildMvf({ pointers, ...parts }));
const movesOf = (file) => movesOfReplay(file).map(({ action, cell, ms }) => `${ms} ${action} ${cell}`);
const refusal = (code) => expect.objectContaining({ code });

test.each([2005, 2006, 2007, 2008, null])("the version of %s gives its board, moves, player and date", (year) => {
  const file = read({
    year,
    marks: 1,
    mines: [
      [0, 0],
      [3, 1],
    ],
  });
  expect(file).toMatchObject({ layout: { width: 4, height: 3 }, player: "Ada", hasQuestionMarks: true });
  expect(file.playedAt).toBe(Date.UTC(2009, 2, 7, 21, 5, 9));
  expect(mineCells(file.layout)).toEqual([0, 7]);
  expect(movesOf(file)).toEqual(MOVES);
});

test.each([
  ["0.96", {}, "Ada"],
  ["0.76", { checksum: "0123456789" }, "Ada"],
  ["0.75", { checksum: "0123456789", name: null }, ""],
])("version %s is read, past the 256th second", (_, parts, player) => {
  const file = readReplayFile(buildEarlyMvf({ pointers, ...parts }));
  expect(file).toMatchObject({ player, playedAt: null, hasQuestionMarks: false });
  expect(movesOf(file)).toEqual(MOVES);
});

test("an early game gets the release that its file lacks", () => {
  const file = readReplayFile(buildEarlyMvf({ pointers: pointers.slice(0, -1) }));
  expect(movesOf(file).at(-1)).toBe("200000 chord 1");
});

test("a day of 0 is no date, and the program's name is no player", () => {
  expect(read({ day: 0, name: "Minesweeper Clone" })).toMatchObject({ playedAt: null, player: "" });
});

test("a pointer in the margin is off the board", () => {
  expect(read({ pointers: [[0, LEFT, -5, 4]] }).events[0].cell).toBeNull();
});

test("density, UPK and cheat games are read, and other versions are refused by name", () => {
  for (const mode of [2, 3, 4]) expect(movesOf(read({ mode }))).toEqual(MOVES);
  expect(() => read({ mode: 5 })).toThrow(refusal("replayDamaged"));
  expect(() => read({ year: 2009 })).toThrow(refusal("replayVersion"));
});

test("damage is named", () => {
  for (const [bytes, spare] of [
    [buildMvf({ pointers }), 0],
    [buildEarlyMvf({ pointers }), 120],
  ]) {
    for (let length = 16; length < bytes.length - spare; length++) {
      expect(() => readReplayFile(bytes.subarray(0, length)), `${length}`).toThrow(refusal("replayCutShort"));
    }
  }
  expect(() => read({ mines: [[4, 0]] })).toThrow(refusal("replayDamaged"));
});

test("more clicks than a game may hold are refused before they fill memory", () => {
  const many = Array.from({ length: LIMITS.movesPerGame }, (_, index) => [0, index % 2 ? 0 : 7, 4, 4]);
  expect(() => read({ pointers: [...many, ...many] })).toThrow(refusal("gameTooLong"));
});

test("an MBF is no early MVF", () => {
  const mbf = writeMbf(layoutOf({ width: 8, height: 8, mines: 2 }, [0, 1]));
  expect(readReplayFile(mbf)).toBeUndefined();
  expect(readReplayFile(Buffer.from([...mbf, 13, 10]))).toBeUndefined();
});
