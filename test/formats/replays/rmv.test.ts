import { expect, test } from "vitest";
import { readReplayFile } from "../../../src/formats/replays/formats.ts";
import { RMV } from "../../../src/formats/replays/rmv.ts";
import { layoutFrom } from "../../support/boards.ts";
import { rmvEvent, rmvFile } from "../../support/replays/rmv.ts";

const BOARD = layoutFrom(["*..", "..*"]);
const refusal = (code, facts?) => expect.objectContaining({ code, ...(facts && { facts }) });

test("version 1 measures from the window's corner, and only the buttons are kept", () => {
  const others = [rmvEvent("mv", 5, 0, 0), [0, 1, 2, 3, 4], [19, 1, 0]];
  const events = [rmvEvent("lr", 0, 28, 56), ...others, rmvEvent("rc", 70_000, 59, 87), rmvEvent("mr", 70_001, 11, 56)];
  expect(readReplayFile(rmvFile(BOARD, events, { version: 1 }))).toEqual({
    layout: BOARD,
    events: [
      { ms: 0, button: "left", isPress: false, cell: 1 },
      { ms: 70_000, button: "right", isPress: true, cell: 5 },
      { ms: 70_001, button: "middle", isPress: false, cell: null },
    ],
    stated: { result: "unfinished", ms: 0 },
    flags: [],
    hasQuestionMarks: false,
    program: "Viennasweeper",
    player: "Ada",
    playedAt: 1e12,
  });
});

test("version 2 has its own cell size, short pointer moves, and places left of the board", () => {
  const events = [rmvEvent("lc", 0, 47, 24), [28, 9, 0x1f], rmvEvent("lr", 20, -1, 0)];
  const file = readReplayFile(rmvFile(BOARD, events, { cellPixels: 24 }));
  expect(file.events.map(({ cell }) => cell)).toEqual([4, null]);
});

test.each([1, 2])("version %i gives early flags, question marks, and a nickname for want of a name", (version) => {
  const file = readReplayFile(rmvFile(BOARD, [], { version, flags: [5, 1], marks: 1, names: ["", "王"], seconds: 0 }));
  expect(file).toMatchObject({ flags: [5, 1], hasQuestionMarks: true, player: "王", playedAt: null });
});

test("a later version, a variant and damage are refused for what they are", () => {
  const reading = (events, options) => () => readReplayFile(rmvFile(BOARD, events, options));
  expect(reading([], { version: 3 })).toThrow(refusal("replayVersion", { format: "RMV", version: "3" }));
  expect(reading([], { mode: 12 })).toThrow(refusal("replayVariant", { variant: "Flag Recursive" }));
  expect(reading([[8]])).toThrow(refusal("replayDamaged"));
  expect(reading([], { flags: [6] })).toThrow(refusal("replayDamaged"));
  expect(reading([], { cellPixels: 0 })).toThrow(refusal("replayDamaged"));
});

test("a file that ends anywhere before its last event is cut short", () => {
  const file = rmvFile(BOARD, [rmvEvent("lr", 0, 24, 8)]);
  for (let length = 5; length < file.length - 3; length++) {
    expect(() => readReplayFile(file.subarray(0, length))).toThrow(
      refusal("replayCutShort", { format: "RMV", bytes: length }),
    );
  }
});

test("text that begins with the signature is no replay", () => {
  expect(RMV.matches(Buffer.from("*rmv files\n"))).toBe(false);
});
