import { expect, test } from "vitest";
import { readMbfHex } from "../../src/formats/mbf.ts";
import { readPositions } from "../../src/formats/position.ts";
import { english } from "../../src/i18n/texts.ts";
import { minesAround } from "../../src/rules/layout.ts";
import { explain } from "../../views/ui/refusal.ts";
import { hypermines } from "../support/process.ts";

const POSITION = "4x2x1\nHHH?\n11FH\n";

test("analyse prints a grid, or JSON, and does not trust a flag", () => {
  expect(hypermines(["analyse", "-"], { input: POSITION }).stdout).toBe(
    "4x2x1\n 50%  50% safe safe\n   1    1 safe safe\n\n",
  );
  expect(JSON.parse(hypermines(["analyse", "-", "--json"], { input: POSITION }).stdout)).toEqual({
    probabilities: [
      [0.5, 0.5, 0, 0],
      [null, null, 0, 0],
    ],
    ms: expect.any(Number),
  });
});

test("analyse reports an impossible position and a missing file, and goes on", () => {
  const { status, stdout, stderr } = hypermines(["analyse", "none.mine", "-", "--json"], {
    input: `2x1x1\n2H\n${POSITION}`,
  });
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).error),
  ).toEqual(["impossible", undefined]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/none.mine cannot be read.*\n.*Line 1: This position is impossible/),
  ]);
});

test.each([
  ["CRLF", Buffer.from(POSITION.replaceAll("\n", "\r\n"))],
  ["a byte-order mark", Buffer.from(`\ufeff${POSITION}`)],
  ["UTF-16", Buffer.from(`\ufeff${POSITION}`, "utf16le")],
  ["the other letter case", Buffer.from("4X2X1\nhhh?\n11fh")],
  ["blank lines and spaces", Buffer.from(" 4 × 2 × 1\n\n H H H ?\t\n\n11FH\n\n")],
])("a position with %s reads alike", (_, bytes) => {
  expect(readPositions(bytes)).toEqual(readPositions(Buffer.from(POSITION)));
});

test.each([
  ["4x2x1\nHHHH\n\n11H\n", "Line 4: This row has 3 cells, but the width is 4"],
  ["\n101x2x1\n", "Line 2: The width must be a whole number from 1 to 100"],
  ["4x2x1\nHHHH\n", "Line 1: The height is 2, but the board has 1 row"],
  ["4x1x1\nHHHH\nHHHH", "Line 3: There are more rows than the height"],
  ["4x1x1\nHH9H", "Line 2: “9” is not a cell"],
  ["HHHH", "Line 1: A position begins with"],
  [" \n", "The file is empty"],
])("%j is refused", async (text, message) => {
  const refusal = await (async () => readPositions(Buffer.from(text)))().catch((error) => error);
  expect(explain(english(), refusal)).toContain(message);
});

test("generate prints boards that start on a zero", () => {
  const { stdout } = hypermines("generate --width 9 --height 8 --mines 12 --start 8,1 --count 5".split(" "));
  const boards = stdout.trim().split("\n").map(readMbfHex);
  expect(boards.map((board) => [board.width, board.height, board.mines, minesAround(board, 17)])).toEqual(
    Array(5).fill([9, 8, 12, 0]),
  );
});

test.each([
  ["--width 9 --height 9 --mines 80", "No no-guess board"],
  ["--width 9 --height 9 --mines 10 --start 9,0", "from 0,0 to 8,8"],
  ["--width 900 --height 9 --mines 10", "from 1 to 100"],
  ["--width 9 --height 9 --mines 10 --count x", "--count"],
])("generate %s fails with its cause", (options, cause) => {
  expect(hypermines(["generate", ...options.split(" ")])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
