import fc from "fast-check";
import { expect, test } from "vitest";
import { writeMbf } from "../../../src/formats/mbf.ts";
import { EVF } from "../../../src/formats/replays/evf.ts";
import { readReplayFile } from "../../../src/formats/replays/formats.ts";
import { layoutOf } from "../../../src/rules/layout.ts";
import { layoutFrom } from "../../support/boards.ts";
import { bigEndian, joined } from "../../support/replays/bytes.ts";
import { evfEvent, evfFile } from "../../support/replays/evf.ts";

const BOARD = layoutFrom(["*....", "...**"]);
const refusal = (code, facts?) => expect.objectContaining({ code, ...(facts && { facts }) });
const read = (events, options) => readReplayFile(evfFile(BOARD, events, options));

test.each([0, 1, 2, 3, 4])("version %i gives the board, early flags, buttons, name and date", (version) => {
  const events = [
    evfEvent(version, "pf", 0, 0, 0),
    evfEvent(version, "mv", 0, 0, 0),
    evfEvent(version, "lc", 7, 45, 20),
  ];
  expect(read(events, { version, cellPixels: 20, player: "王小明" })).toEqual({
    layout: BOARD,
    events: [{ ms: 7, button: "left", isPress: true, cell: 7 }],
    flags: [0],
    hasQuestionMarks: false,
    program: "Metasweeper",
    player: "王小明",
    playedAt: 1e12,
    stated: expect.objectContaining({ ms: expect.any(Number) }),
  });
});

test("a set of replays is refused by name", () => {
  const file = evfFile(BOARD, [evfEvent(4, "lc", 7, 45, 20)], { version: 4 });
  const entry = Buffer.concat([
    Buffer.from("b_1.2_Ada\0"),
    Buffer.from(bigEndian(file.length, 4)),
    file,
    Buffer.alloc(32),
  ]);
  expect(() => readReplayFile(Buffer.concat([Buffer.of(0, 0, 32), entry, entry]))).toThrow(refusal("replaySet"));
});

test("version 4 adds up steps through pauses and events that are not the mouse's", () => {
  const others = [joined(255, bigEndian(60_000, 2)), [81, 1], [101, 1, 0, 0], [200, 1, ...Array(10).fill(0)]];
  const text = joined(201, 1, 0, 0, "text", 0);
  const events = [evfEvent(4, "lc", 5, 80, 32), ...others, text, evfEvent(4, "lr", 10, -60, -30)];
  expect(read(events, { figures: ["number", "text"] }).events).toEqual([
    { ms: 5, button: "left", isPress: true, cell: null },
    { ms: 60_019, button: "left", isPress: false, cell: 1 },
  ]);
});

test.each([
  ["lc cc", "+left +right"],
  ["rc cc", "+right +left"],
  ["cc l r", "+left +right -left -right"],
  ["l l r rr m m", "+left -left +right -right +middle -middle"],
])("%s is read by which buttons are down", (names, expected) => {
  const { events } = read(names.split(" ").map((name) => evfEvent(4, name, 1, 0, 0)));
  expect(events.map(({ button, isPress }) => (isPress ? "+" : "-") + button).join(" ")).toBe(expected);
});

test("the bit for question marks means what the file's writer meant", () => {
  expect(read([], { settings: 0x80 }).hasQuestionMarks).toBe(true);
  expect(read([], { settings: 0x80, software: "Arbiter", convertedFrom: "gbk" }).hasQuestionMarks).toBe(true);
  expect(read([], { settings: 0x80, software: "Another" })).toMatchObject({ hasQuestionMarks: false, program: "EVF" });
});

test("a converted file says how its name is encoded", () => {
  expect(read([], { convertedFrom: "shift-jis", player: [0x8e, 0x52, 0x93, 0x63] }).player).toBe("山田");
  expect(read([], { convertedFrom: "no such encoding", player: [0xc9, 0x76, 0x61] }).player).toBe("Éva");
});

test.each(["", "yesterday", "1723313188", "9".repeat(30)])("the date %j is left out", (microseconds) => {
  expect(read([], { version: 3, microseconds }).playedAt).toBeNull();
});

test("modes with classic rules are read, and others are refused by name", () => {
  for (let mode = 0; mode <= 10; mode++) expect(read([], { mode }).layout).toEqual(BOARD);
  expect(() => read([], { mode: 11 })).toThrow(refusal("replayVariant", { variant: "Chording Recursive" }));
  expect(() => read([], { mode: 40 })).toThrow(refusal("replayVariant", { variant: "#40" }));
  expect(() => read([], { mode: 65535 })).toThrow(refusal("replayVariant", { variant: "No Rule" }));
});

test("a later version, damage and a cut are refused for what they are", () => {
  expect(() => read([], { version: 5 })).toThrow(refusal("replayVersion", { format: "EVF", version: "5" }));
  for (const version of [3, 4]) expect(() => read([[13, 0]], { version })).toThrow(refusal("replayDamaged"));
  expect(() => readReplayFile(evfFile({ ...BOARD, mines: 2 }, []))).toThrow(refusal("replayDamaged"));
  const file = evfFile(BOARD, [evfEvent(4, "lr", 0, 24, 8)]);
  for (let length = 10; length < file.length - 2; length++) {
    expect(() => readReplayFile(file.subarray(0, length))).toThrow(
      refusal("replayCutShort", { format: "EVF", bytes: length }),
    );
  }
});

test("neither an MBF that begins like a header nor any text is taken for EVF", () => {
  const mbf = writeMbf(layoutOf({ width: 3, height: 16, mines: 4 }, [2, 15, 18, 21]));
  expect(EVF.matches(joined(mbf, "more than a line's end"))).toBe(true);
  for (const end of ["", "\n", "\r\n"]) expect(EVF.matches(joined(mbf, end))).toBe(false);
  fc.assert(
    fc.property(fc.string({ minLength: 10 }), (text) => {
      const forms = [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()];
      return !forms.some(EVF.matches);
    }),
  );
});
