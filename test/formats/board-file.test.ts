import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readBoardFile } from "../../src/formats/board-file.ts";
import { writeMbf, writeMbfHex } from "../../src/formats/mbf.ts";
import { writeRawvf } from "../../src/formats/rawvf.ts";
import { english } from "../../src/i18n/texts.ts";
import { randomLayout } from "../../src/rules/layout.ts";
import { accepts, applyMove, newMinefield } from "../../src/rules/minefield.ts";
import { Refusal } from "../../src/rules/refusal.ts";
import { explain } from "../../views/ui/refusal.ts";
import { layoutFrom, pictureOf, seededRandom } from "../support/boards.ts";
import { NaiveGame } from "../support/naive-game.ts";

const BOARD = layoutFrom([".........*.*", "*..........."]);
const HEX = "0c 02 00 03 09 00 0b 00 00 01";
const ROWS = "000000000*0*\n*00000000000\n";
const RAWVF = `RawVF_Version: Rev6\nPlayer: NAME\nWidth: 12\nHeight: 2\nMines: 3\nBoard:\n${ROWS}Events:\n0.000 lc 1 1 (8 8)\n`;

const binary = (hex) => Buffer.from(hex.replaceAll(" ", ""), "hex");
const utf16 = (text) => Buffer.from(text, "utf16le");
const named = (hex) => Buffer.from(RAWVF.replace("NAME", binary(hex).toString("latin1")), "latin1");

function outcomeOf(content) {
  try {
    return readBoardFile(Buffer.from(content));
  } catch (error) {
    if (error instanceof Refusal) return explain(english(), error);
    throw error;
  }
}

test.each([
  ["binary MBF", binary(HEX)],
  ["binary MBF with a newline", binary(`${HEX} 0a`)],
  ["binary MBF with CRLF", binary(`${HEX} 0d 0a`)],
  ["a link", `https://mines.example/?board=${HEX.replaceAll(" ", "")}\n`],
  ["a link in a sentence, with other fields", `Try (/?lang=zh&board=${HEX.replaceAll(" ", "%20")}#board).`],
  ["hex", HEX],
  ["hex in capitals, with no spaces", HEX.toUpperCase().replaceAll(" ", "")],
  ["hex wrapped in mid-byte, with tabs and blank lines", "0c0\r\n\r\n2\t0003 09000b\r\n00 0001\r\n"],
  ["hex with 0x and commas", HEX.replace(/\w\w/g, "0x$&,")],
  ["hex with a byte-order mark", `\ufeff${HEX}`],
  ["hex in UTF-16", utf16(`\ufeff${HEX}\r\n`)],
  ["hex in UTF-16 with no mark", utf16(HEX)],
  ["RAWVF", RAWVF],
  ["RAWVF with no Events line", RAWVF.replace("Events:", "0.000 start")],
  ["RAWVF with no Events line, and events with no time", RAWVF.replace("Events:", "start\nnumber0 1 1")],
  ["RAWVF with no Board line", RAWVF.replace("Board:", "RAW_Time: 1.000\nRAW_3BV:  ")],
  ["RAWVF with neither line", RAWVF.replace(/Board:|Events:/g, "")],
  ["RAWVF with a second board", `${RAWVF}Board:\n00000001F\n`],
  ["RAWVF with its board twice", RAWVF.replace("Events:", `Board:\n${ROWS}Events:`)],
  ["RAWVF with damaged events", `${RAWVF}0.1 lr (8`],
  ["RAWVF in a variant", `Mode: Hexagons\n${RAWVF}`],
  ["RAWVF with CRLF and blank lines", RAWVF.replaceAll("\n", " \r\n\r\n")],
  ["RAWVF in small letters", RAWVF.toLowerCase()],
  ["RAWVF in big-endian UTF-16", utf16(`\ufeff${RAWVF}`).swap16()],
  ["RAWVF with a name in GBK", named("c9a8c0d7cdf5")],
  ["RAWVF with a name in Latin-1", named("52656ee9")],
  ["RAWVF with keys unknown and in any order", `Skin: a:b\nMINES : 3\nBoard:\n${ROWS}Height:2\nWidth: 12`],
  ["RAWVF with its rows spaced and wrapped", RAWVF.replace(ROWS, "0 0 0 0 0 0 0 0\n0*0*\n*0000000\n0000\n")],
])("%s reads as the same board", (_, content) => {
  expect(outcomeOf(content)).toEqual(BOARD);
});

test.each([
  ["nothing", " \r\n", "The file is empty"],
  ["binary cut in the header", binary("0c 02 00"), "truncated"],
  ["binary cut in a mine", binary(HEX).subarray(0, 9), "truncated"],
  ["binary cut between mines", binary(HEX).subarray(0, 8), "count is 3, but it lists 2: it may be truncated"],
  ["a mine too many", binary(`${HEX} 01 01`), "count is 3, but it lists 4"],
  ["a mine off the board", binary("03 02 00 01 03 00"), "row 1, column 4 is off the 3×2 board"],
  ["a mine twice", "03 02 00 02 01 01 01 01", "row 2, column 2 is listed twice"],
  ["binary with no width", binary(HEX.replace("0c", "00")), "width must be"],
  ["binary with too many mines", binary("02 01 00 02 00 00 01 00"), "from 1 to 1 mines"],
  ["binary with a tail", binary(`${HEX} ${"ff ".repeat(60)}`), "count is 3, but it lists 33"],
  ["binary that is cut and has a stray mine", binary("09 09 00 0a 01 01 ff ff"), "count is 10, but it lists 2"],
  ["a link that is cut", "/?board=0c02000309", "truncated"],
  [
    "RAWVF whose header has another shape",
    RAWVF.replace("12\nHeight: 2", "24\nHeight: 1"),
    "12 cells, but the width is 24",
  ],
  ["a board too wide", binary("c8 02 00 01 00 00"), "width must be a whole number from 1 to 100"],
  ["half a byte", HEX.slice(0, -1), "odd number of hex digits"],
  ["a letter O for a zero", HEX.replace("09", "O9"), "has “O”"],
  ["RAWVF cut in the header", RAWVF.slice(0, 45), "no rows under “Board:”"],
  ["RAWVF cut between rows", RAWVF.split("\n*")[0], "height is 2, but the board has 1 row: it may be truncated"],
  ["RAWVF with a short row and a long one", RAWVF.replace("*\n*", "\n**"), "Line 7: This row has 11 cells"],
  ["RAWVF with another count", RAWVF.replace("Mines: 3", "Mines: 4"), "count is 4, but it lists 3"],
  ["RAWVF with a stray symbol", RAWVF.replace("0*0*", "0*x*"), "Line 7: “x” is not a cell"],
  ["binary with a damaged count", binary(HEX.replace("00 03", "40 03")), "from 1 to 23 mines"],
  ["the beginning of an AVF", binary("34 1e 08 0a 1c 06 07 0a"), "AVF replay is cut short"],
  ["a picture", Buffer.concat([binary("89 50 4e 47 0d 0a 1a 0a"), Buffer.alloc(900, 0xc3)]), "We read MBF"],
  ["an archive", Buffer.concat([binary("50 4b 03 04 14 00"), Buffer.alloc(900, 0xc3)]), "We read MBF"],
  ["a megabyte of carriage returns", "\r".repeat(2 ** 20), "We read MBF"],
  ["a row of mostly spaces", `Board:\n*${" ".repeat(2 ** 17)}x`, "Line 2: “x” is not a cell"],
  ["prose", "Try my board!", "We read MBF boards"],
])("%s is refused with its cause", (_, content, message) => {
  expect(outcomeOf(content)).toContain(message);
});

describe("properties", () => {
  const layouts = (side) =>
    fc
      .tuple(fc.integer({ min: 2, max: side }), fc.integer({ min: 1, max: side }), fc.nat())
      .map(([width, height, seed]) => {
        const random = seededRandom(seed);
        return randomLayout(
          { width, height, mines: 1 + random(Math.ceil((width * height - 1) / (1 + random(6)))) },
          0,
          random,
        );
      });
  const rawvfOf = (layout, moves = []) =>
    writeRawvf({ layout, moves, player: "Board: 雷", mode: "classic", unranked: null });

  test("what we write reads back the same", () => {
    const property = fc.property(layouts(100), (layout) => {
      for (const file of [writeMbf(layout), writeMbfHex(layout, " "), rawvfOf(layout)])
        expect(outcomeOf(file)).toEqual(layout);
    });
    fc.assert(property, { seed: 9, numRuns: 60 });
  });

  test("any bytes, and any damage to a good file, give a board or a refusal", () => {
    const damaged = fc
      .tuple(
        fc.constantFrom(binary(HEX), Buffer.from(HEX), Buffer.from(RAWVF)),
        fc.nat(),
        fc.nat(3),
        fc.uint8Array({ maxLength: 3 }),
      )
      .map(([file, at, cut, added]) =>
        Buffer.concat([file.subarray(0, at % file.length), added, file.subarray((at % file.length) + cut)]),
      );
    const property = fc.property(fc.oneof(fc.uint8Array({ size: "medium" }), damaged), (bytes) => {
      const outcome = outcomeOf(bytes);
      if (typeof outcome === "string") expect(outcome).not.toMatch(/undefined|NaN/);
      else expect(outcomeOf(writeMbf(outcome))).toEqual(outcome);
    });
    fc.assert(property, { seed: 10, numRuns: 3000 });
  });

  test("a replay's button events, played as gestures, end on the same board", () => {
    const clicks = fc.array(
      fc.tuple(fc.constantFrom("open", "chord", "flag", "flag", "question", "unmark"), fc.nat()),
      { size: "medium" },
    );
    const property = fc.property(layouts(6), clicks, (layout, picks) => {
      const field = newMinefield(layout, layout);
      const moves = picks
        .map(([action, pick], index) => ({ action, cell: pick % field.cells.length, ms: index * 250, seat: 0 }))
        .filter((move) => accepts(field, move) && applyMove(field, move));
      const file = rawvfOf(layout, moves);

      const model = new NaiveGame(layout);
      let hasMarks = file.includes("Marks: On");
      for (const [, event, column, row] of file.matchAll(/^\d+\.\d{3} (\w\w) (\d+) (\d+) \(\d+ \d+\)$/gm)) {
        const cell = (row - 1) * layout.width + (column - 1);
        if (event === "mt") hasMarks = !hasMarks;
        const afterFlag = hasMarks ? "question" : "unmark";
        if (event === "rc") model.play({ flag: afterFlag, question: "unmark" }[model.marks.get(cell)] ?? "flag", cell);
        // With SuperClick off, a left click on a number does nothing.
        if (event === "lr" || event === "mr") model.play(event === "mr" ? "chord" : "open", cell);
      }
      expect([model.picture(), model.status()]).toEqual([pictureOf(field.cells, layout.width), field.status]);
    });
    fc.assert(property, { seed: 11, numRuns: 300 });
  });
});
