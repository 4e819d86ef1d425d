import { expect, test } from "vitest";
import { readPositions } from "../../src/formats/position.ts";

const read = (text) => readPositions(Buffer.from(text));
const PLAIN = "4x2x1\nHHHH\n11HH\n";
const SIGNED = "4x2x1\nhmhh\n11Mh\nGame created by Minesweeper Coach vsn 1.04\nSeed = 12\n1234\n";

test("other programs' letters and closing notes change nothing", () => {
  expect(read(SIGNED)).toEqual(read(PLAIN));
  expect(read(SIGNED + SIGNED).map(({ line }) => line)).toEqual([1, 7]);
});

test.each([
  [SIGNED.replace("11Mh\n", ""), "rowsMissing", 1],
  [`${PLAIN}HHMH`, "extraRow", 4],
  [`${PLAIN}4x2\nHHHH`, "badHeader", 4],
  [`${SIGNED}four by two\nHHHH`, "badHeader", 7],
])("notes do not hide the damage in %j", (text, code, line) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ code, line }));
});
