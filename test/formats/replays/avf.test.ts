import { expect, test } from "vitest";
import { writeMbf } from "../../../src/formats/mbf.ts";
import { readReplayFile } from "../../../src/formats/replays/formats.ts";
import { movesOfReplay } from "../../../src/formats/replays/moves.ts";
import { layoutOf, mineCells } from "../../../src/rules/layout.ts";
import { buildAvf } from "../../support/replays/avf.ts";

const events = [
  [0, 3, 20, 4],
  [0, 5, 20, 4],
  [500, 1, 4, 4],
  [1250, 9, 4, 4],
  [1300, 17, 4, 4],
];
const read = (parts) => readReplayFile(buildAvf({ events, ...parts }));
const movesOf = (file) => movesOfReplay(file).map(({ action, cell, ms }) => `${ms} ${action} ${cell}`);
const refusal = (code) => expect.objectContaining({ code });

test("a custom game gives its board, moves, player and date", () => {
  const file = read({
    mines: [
      [0, 0],
      [3, 1],
    ],
  });
  expect(file).toMatchObject({ layout: { width: 4, height: 3 }, player: "Ada", program: "Minesweeper Arbiter" });
  expect(file.playedAt).toBe(Date.UTC(2019, 2, 7, 21, 5, 9));
  expect(mineCells(file.layout)).toEqual([0, 7]);
  expect(movesOf(file)).toEqual(["0 open 1", "1250 flag 0"]);
});

test("a level stands for its size", () => {
  const mines = Array.from({ length: 10 }, (_, cell) => [cell % 8, cell >> 3]);
  expect(read({ level: 3, mines }).layout).toMatchObject({ width: 8, height: 8, mines: 10 });
});

test.each([true, false])("question marks on: %s", (hasQuestionMarks) => {
  expect(read({ hasQuestionMarks }).hasQuestionMarks).toBe(hasQuestionMarks);
});

test.each([5, 21])("a click with Shift, released as %i, is a chord, and the next click is plain", (release) => {
  const more = [
    [2000, 11, 20, 4],
    [2100, release, 20, 4],
    [300_000, 3, 52, 36],
    [300_010, 5, 52, 36],
  ];
  const file = read({
    mines: [
      [0, 0],
      [2, 2],
    ],
    events: [...events, ...more],
  });
  expect(movesOf(file).slice(2)).toEqual(["2100 chord 1", "300010 open 11"]);
});

test("Shift pressed during a click does not leave the left button held", () => {
  const clicks = [3, 11, 5, 9, 17].map((code) => [2000, code, code === 9 || code === 17 ? 36 : 20, 4]);
  const file = read({
    mines: [
      [0, 0],
      [2, 0],
    ],
    events: [...events, ...clicks],
  });
  expect(movesOf(file).slice(2)).toEqual(["2000 chord 1", "2000 flag 2"]);
});

test.each([4, 256, 300, 900])("the first event is found at x = %i", (x) => {
  const file = read({
    width: 60,
    events: [
      [0, 3, x, 20],
      [0, 5, x, 20],
    ],
  });
  expect(file.events.map(({ cell }) => cell)).toEqual([60 + (x >> 4), 60 + (x >> 4)]);
});

test.each(["1.1.1601.00:00:00:0", "7.3.9019.21:05:09:1234"])("the unlikely date %s is left out", (date) => {
  expect(read({ date }).playedAt).toBeNull();
});

test("an old version has no skin and no full date", () => {
  const file = read({ start: [43, 9, 9, 9, 9], date: "7.21:05:09:12", lines: ["Ada", "Minesweeper Arbiter 0.43"] });
  expect(file).toMatchObject({ player: "Ada", playedAt: null });
});

test.each([
  ["\xc0\xd7", "雷"],
  ["J\xfcrgen", "Jürgen"],
  ["Ada <ada@example.org>", "Ada"],
  ["Anonymous! Press F5 for Setup", ""],
])("the name %j is %j", (name, player) => {
  expect(read({ lines: ["Skin: 3.1", name, "Minesweeper Arbiter \xa9"] }).player).toBe(player);
});

test("FreeSweeper's games are read, but not its lucky ones", () => {
  const file = read({ start: [0, 10, 0, 0, 0], lines: ["Skin: 1", "Ada", "FreeSweeper R10"] });
  expect(file).toMatchObject({ program: "FreeSweeper", player: "Ada" });
  expect(movesOf(file)).toEqual(["0 open 1", "1250 flag 0"]);
  expect(() => read({ start: [0, 10, 1, 0, 0] })).toThrow(refusal("replayVariant"));
});

test("damage is named", () => {
  const bytes = buildAvf({ events });
  for (let length = 40; length < bytes.indexOf("RealTime"); length++) {
    expect(() => readReplayFile(bytes.subarray(0, length)), `${length}`).toThrow(refusal("replayCutShort"));
  }
  expect(() => read({ mines: [[4, 0]] })).toThrow(refusal("replayDamaged"));
  expect(() =>
    read({
      mines: [
        [1, 1],
        [1, 1],
      ],
    }),
  ).toThrow(refusal("replayDamaged"));
  expect(() => read({ events: [...events, [2000, 2, 4, 4]] })).toThrow(refusal("replayDamaged"));
});

test("an MBF that begins as an AVF does is no replay", () => {
  const mbf = writeMbf(layoutOf({ width: 52, height: 9, mines: 2 }, [3 * 52, 4 * 52]));
  expect(readReplayFile(mbf)).toBeUndefined();
  expect(readReplayFile(Buffer.from([...mbf, 13, 10]))).toBeUndefined();
});
