import fc from "fast-check";
import { expect, test } from "vitest";
import { writeRawvf } from "../../src/formats/rawvf.ts";
import { readReplayFile } from "../../src/formats/replays/formats.ts";
import { gameOfReplay } from "../../src/formats/replays/game.ts";
import { movesOfReplay } from "../../src/formats/replays/moves.ts";
import { isOver } from "../../src/rules/cell.ts";
import { hasMine, randomLayout } from "../../src/rules/layout.ts";
import { accepts, applyMove, newMinefield, replay } from "../../src/rules/minefield.ts";
import { layoutFrom, seededRandom } from "../support/boards.ts";

const fileOf = (header, events = "") => `${header}\nBoard:\n*0*\n000\n000\nEvents:\n${events.replaceAll(";", "\n")}`;
const read = (text, encoding = "utf8") => readReplayFile(Buffer.from(text, encoding));
const movesIn = (...parts) =>
  movesOfReplay(read(fileOf(...parts)))
    .map(({ action, cell, ms }) => `${action} ${cell} ${ms}`)
    .join();

test.each([
  ["pixels", "", "0.00 lc (16 0);0.00 lr (31 15)", "open 1 0"],
  ["columns and rows", "", "0.00 LC 2 1;0.00 LR 2 1", "open 1 0"],
  ["larger squares", "SquareSize: 64", "0.00 lc 1 0 (70 60) (l);0.00 lr 1 0 (70 60) ()", "open 1 0"],
  ["no first press", "", "0.00 start;0.00 lr (16 0)", "open 1 0"],
  ["clicks off the board", "", "0.00 lc (-1 0);0.00 lr (-1 0);0.1 rc (48 0)", ""],
  ["what clicks did", "", "0.0 mv (1 1);0.0 Solved 3BV: 1 of 2;number1 2 1;flag 1 1;0.1 sx 4;1.0 won", ""],
  [
    "an early flag",
    "",
    "-1.5 rc 1 1;-1.4 rr 1 1;-0.1 lc 2 1;0.0 lr 2 1;1,25 rc 1 1",
    "flag 0 0,open 1 0,unmark 0 1250",
  ],
  ["a left click that chords", "SuperClick: On", "0 lc 2 1;0 lr 2 1;1 lc 2 1;1 lr 2 1", "open 1 0,chord 1 1000"],
  ["marks that are switched on", "", "0 rc 1 1;0 rr 1 1;0 mt;0 rc 1 1", "flag 0 0,question 0 0"],
  ["marks", "QuestionMarks: on", "0 rc 1 1;0 rr 1 1;0 rc 1 1", "flag 0 0,question 0 0"],
  [
    "a click with Shift",
    "",
    "0 lc 2 1;0 lr 2 1;1 sc 2 1;2 lr 2 1;3 lc 1 2;3 lr 1 2",
    "open 1 0,chord 1 2000,open 3 3000",
  ],
])("reads %s", (_, header, events, moves) => {
  expect(movesIn(header, events)).toBe(moves);
});

test.each([
  ["Mode: Hexagons", "", { code: "replayVariant", facts: { variant: "Hexagons" } }],
  ["Level: Marathon", "", { code: "replayVariant", facts: { variant: "Marathon" } }],
  ["Mode: Cheat\nnonomouse: on", "", { code: "replayVariant", facts: { variant: "NonoMouse" } }],
  ["Lives: 3", "", { code: "replayVariant", facts: { variant: "Lives" } }],
  ["SquareSize: 0", "", { code: "badField" }],
  ["", "0 lc 1 1;;0 lr 1 1 (8;", { code: "badEvent", line: 9 }],
  ["", "0 lc 1 1;0 lr 1 1 (8", { code: "replayCutShort" }],
  ["", "0 lx 1 1", { code: "badEvent" }],
  ["", "99999999 lc 1 1", { code: "badEvent" }],
])("refuses %j %j", (header, events, refusal) => {
  expect(() => movesIn(header, events)).toThrow(expect.objectContaining(refusal));
});

test("reads names in other encodings, and dates as each program writes them", () => {
  for (const [bytes, name] of [
    ["\xc9\xa8\xc0\xd7\xcd\xf5", "扫雷王"],
    ["Ren\xe9", "René"],
  ])
    expect(read(fileOf(`Player: ${bytes}\r`), "latin1").player).toBe(name);
  const dateOf = (text) => read(fileOf(`Timestamp: ${text}`)).playedAt;
  for (const text of ["2021-10-06T16:06:24", "2021-10-06 18:06:24+02:00", "6.10.2021.16:6:24:6606", "1633536384"])
    expect(dateOf(text)).toBe(Date.UTC(2021, 9, 6, 16, 6, 24));
  expect(["2021-10-?? 16:06:24", "2021-13-01", ""].map(dateOf)).toEqual([null, null, null]);
});

test.each([
  [{}, "open:2", "Won", "Classic", "won"],
  [{ mode: "no-guess" }, "open:1", "Lost", "No guess", "boom"],
  [{}, "hint:0 open:2", "Won", "Cheat", "won"],
  [{}, "pause:0 resume:0 open:2", "Won", "Cheat", "won"],
  [{ unranked: "knownBoard" }, "open:2", "Won", "UPK", "won"],
  [{ unranked: "shared" }, "open:2", "Won", "Shared", "won"],
  [{ unranked: "imported" }, "open:2", "Won", "Imported", "won"],
  [{ unranked: "race" }, "slip:1 stop:0", "Lost", "Race", "nonstandard"],
])("an export of %j with %s says how it was played and how it ended", (game, played, status, mode, closing) => {
  const moves = `open:0 ${played}`
    .split(" ")
    .map((move) => move.split(":"))
    .map(([action, cell]) => ({ action, cell: Number(cell), ms: 0 }));
  const file = writeRawvf({ layout: layoutFrom([".*."]), moves, player: "", mode: "classic", unranked: null, ...game });
  expect(file).toMatch(new RegExp(`\nStatus: ${status}\nMode: ${mode}\n.*\n${closing}\n$`, "s"));
  expect(gameOfReplay(read(file))).toMatchObject({ program: "Hypermines", discrepancy: null });
});

test("clearing a flag is one click, in a game with question marks too", () => {
  const moves = ["flag", "unmark", "flag", "question", "unmark"].map((action) => ({ action, cell: 1, ms: 0, seat: 0 }));
  const file = writeRawvf({ layout: layoutFrom([".*."]), moves, player: "", mode: "classic", unranked: null });
  expect(movesOfReplay(read(file))).toEqual(moves);
});

test("an export comes back as the same game", () => {
  const actions = fc.constantFrom(
    "open",
    "open",
    "chord",
    "chord",
    "flag",
    "question",
    "unmark",
    "pause",
    "resume",
    "resume",
  );
  const picks = fc.array(fc.tuple(actions, fc.nat(19)), { size: "large", maxLength: 80 });
  const property = fc.property(fc.nat(), fc.boolean(), picks, (seed, isRace, picked) => {
    const layout = randomLayout({ width: 5, height: 4, mines: 1 + (seed % 4) }, 0, seededRandom(seed));
    const field = newMinefield(layout, layout);
    const moves = [];
    // The board after each move that changed it, by the move's time.
    const boardsOf = (played) => {
      const minefield = newMinefield(layout, layout);
      return new Map(
        played.flatMap((move) => (applyMove(minefield, move).length > 0 ? [[move.ms, minefield.cells.join()]] : [])),
      );
    };
    for (const [index, [asked, cell]] of [["open", 0], ...picked].entries()) {
      const isSlip = isRace && asked === "open" && hasMine(layout, cell);
      const move = { action: isSlip ? "slip" : asked, cell, ms: index * 137, seat: 0 };
      if (accepts(field, move) && applyMove(field, move)) moves.push(move);
    }
    const stop = isRace && !isOver(field.status) ? [{ action: "stop", cell: 0, ms: 20_000, seat: 0 }] : [];

    const file = read(
      writeRawvf({ layout, moves: [...moves, ...stop], player: "雷: é", mode: "classic", unranked: null }),
    );
    const back = movesOfReplay(file);
    expect([file.layout, file.player]).toEqual([layout, "雷: é"]);
    expect(boardsOf(back)).toEqual(boardsOf(moves));
    expect(replay(layout, layout, back).status).toBe(field.status === "paused" ? "playing" : field.status);
  });
  fc.assert(property, { seed: 12, numRuns: 300 });
});
