import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import { textsIn } from "../../src/i18n/texts.ts";
import { FLAG, HIDDEN, isOpen } from "../../src/rules/cell.ts";
import { neighbours } from "../../src/rules/grid.ts";
import { allCells, hasMine } from "../../src/rules/layout.ts";
import { asksForGuess, movesLeft } from "../../src/rules/lesson-board.ts";
import { LESSON_STEPS } from "../../src/rules/lesson-steps.ts";
import { LESSON_SLUGS } from "../../src/rules/lessons.ts";
import { boardAt, showLesson } from "../../src/services/learn/lessons.ts";
import { explainCell } from "../../src/solver/hint.ts";
import { coveredIn, expectProved, isProved, layoutsThatFit } from "../support/brute-force.ts";
import { Client } from "../support/client.ts";
import { useServer } from "../support/fixtures.ts";

const STEPS = LESSON_SLUGS.flatMap((slug) =>
  LESSON_STEPS[slug].map((_, index) => ({ slug, step: index + 1, played: [] })),
);
const positionOf = ({ board }) => ({ ...board.size, cells: board.cells });

/** Tries both tools on every covered cell, and compares each verdict with a count of the layouts that fit. */
function expectFair(place) {
  const position = positionOf(showLesson(place, []));
  const layouts = layoutsThatFit(position);
  const mined = (cell) => layouts.filter((mines) => mines.includes(cell)).length;
  const isGuess = asksForGuess(boardAt(place));
  const least = isGuess ? Math.min(...coveredIn(position).map(mined)) : 0;
  expect(least > 0).toBe(isGuess);
  for (const cell of coveredIn(position).filter((each) => position.cells[each] === HIDDEN)) {
    for (const [action, isRight] of [
      ["open", mined(cell) === least],
      ["flag", mined(cell) === layouts.length],
    ]) {
      const { slip, board, isSolved } = showLesson(place, [{ action, cell }]);
      expect(!slip || slip.kind === "unasked", `${action} ${cell}`).toBe(isRight);
      if (isRight && isGuess && action === "open") expect(isSolved).toBe(true);
      if (isRight) continue;
      expect(board.cells).toEqual(position.cells);
      if (mined(cell) % layouts.length === 0) expectProved(position, slip.certainty);
      else expect(board.chances[cell]).toBeCloseTo(mined(cell) / layouts.length);
    }
  }
}

test.each(STEPS)(
  "step $step of $slug is a real position, whose answer is proved, and is fair to every move",
  (start) => {
    const board = boardAt(start);
    const position = positionOf(showLesson(start, []));
    const zeros = allCells(position).filter((cell) => board.cells[cell] === 0);
    expect(zeros.flatMap((cell) => neighbours(position, cell)).every((cell) => isOpen(board.cells[cell]))).toBe(true);
    for (const { lessons } of LANGUAGES.map(textsIn)) {
      expect(Object.keys(lessons.lessons[start.slug].prompts)).toHaveLength(LESSON_STEPS[start.slug].length);
    }

    const mines = allCells(position).filter((cell) => board.cells[cell] === FLAG);
    expect(mines.filter((cell) => !isProved(position, cell, true))).toEqual([]);
    for (const cell of [...board.toOpen, ...board.toFlag]) {
      expect(isProved(position, cell, hasMine(board.layout, cell))).toBe(true);
      expect(explainCell(position, cell).kind).toBe(board.toFlag.includes(cell) ? "mine" : "safe");
    }

    let lesson = showLesson(start, []);
    expect(lesson.isSolved).toBe(false);
    expectFair(lesson);
    while (!asksForGuess(board) && !lesson.isSolved) {
      lesson = showLesson(lesson, movesLeft(boardAt(lesson)).slice(0, 1));
      expect(lesson.slip).toBeUndefined();
      if (!lesson.isSolved) expectFair(lesson);
    }
  },
);

const isPraised = ({ slip, hasAdvanced, isSolved }) => !slip && (hasAdvanced || isSolved);

test.each(STEPS.filter((step) => !asksForGuess(boardAt(step))))(
  "step $step of $slug praises each move that it asks for, in any order, and is passed by no other",
  (start) => {
    const { toOpen, toFlag, toChord, cells } = boardAt(start);
    const as = (action) => (cell) => ({ action, cell });
    const opens = toChord.length > 0 ? toChord.map(as("chord")) : toOpen.map(as("open"));
    const asked = [...toFlag.map(as("flag")), ...opens];
    const rotations = asked.map((_, first) => [...asked.slice(first), ...asked.slice(0, first)]);
    // A chord has to come after its flags.
    for (const order of toChord.length > 0 ? [asked] : rotations) {
      let lesson = showLesson(start, []);
      for (const move of order) {
        if (move.action === "open" && isOpen(lesson.board.cells[move.cell])) continue;
        expect(lesson.isSolved).toBe(false);
        lesson = showLesson(lesson, [move]);
        expect(isPraised(lesson), JSON.stringify(move)).toBe(true);
      }
      expect(lesson.isSolved).toBe(true);
    }

    // No first move on a covered cell goes unanswered.
    for (const move of ["open", "flag"].flatMap((action) => [...cells.keys()].map(as(action)))) {
      if (cells[move.cell] !== HIDDEN) continue;
      const answer = showLesson(start, [move]);
      expect(Boolean(answer.slip) || isPraised(answer) || answer.hasFlagged, JSON.stringify(move)).toBe(true);
    }

    // Whichever kind of move is left out, no amount of the others passes the step.
    const every = (action) => [...cells.keys()].map(as(action));
    const unasked = every("open").filter(({ cell }) => toChord.length > 0 || !toOpen.includes(cell));
    const tries = [
      toFlag.length > 0 && [...every("open"), ...every("chord")],
      opens.length > 0 && [...every("flag"), ...unasked],
    ];
    for (const moves of tries.filter(Boolean)) {
      const last = [...moves, ...moves].reduce((lesson, move) => showLesson(lesson, [move]), start);
      expect(last.isSolved).toBe(false);
    }
  },
);

describe("a lesson's pages", () => {
  const server = useServer();
  const ticks = async (client) => (await client.get("/learn")).root.querySelectorAll("#lessons .chip").length;

  test("only a post that solves the last step is kept, once, and no game is stored", async () => {
    const client = new Client(server);
    await client.post("/learn/numbers", { step: 1, cell: 0 });
    await client.post("/learn/numbers", { step: 3, cell: 4 });
    expect((await client.get("/learn/numbers?step=3&tried=open:0")).text).toContain("Lesson done!");
    expect(server.count("players")).toBe(0);
    for (let time = 0; time < 2; time++) await client.post("/learn/numbers", { step: 3, cell: 0 });
    await client.post("/settings", { theme: "dark" });
    expect([await ticks(client), await ticks(new Client(server)), server.count("games")]).toEqual([1, 0, 0]);
    expect((await client.get("/learn")).attribute("#lessons [aria-current]", "href")).toBe("/learn/flags");
  });

  test("moves that queued behind a wrong one are not played", async () => {
    const fields = { step: 3, tab: "a", from: 0, moves: "open:4:0 open:0:1" };
    const answer = await new Client(server).post("/learn/numbers", fields, { "hx-request": "true" });
    expect(answer.text).toContain("That is a mine!");
    expect(answer.attribute("#c0", "data-state")).toBe("hidden");
  });

  test.each([
    ["/learn/nothing", 404],
    ["/learn/numbers?step=0", 400],
    ["/learn/numbers?step=4", 400],
    ["/learn/numbers?played=open:9", 400],
    ["/learn/numbers?tried=stop:1", 400],
    ["/learn/numbers?step=3&played=open:4&tried=open:0", 200],
    ["/learn/guessing?played=flag:0+chord:7", 200],
  ])("%s is answered with %i", async (path, status) => {
    expect((await new Client(server).get(path)).status).toBe(status);
  });
});
