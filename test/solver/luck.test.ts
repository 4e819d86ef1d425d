import { describe, expect, test } from "vitest";
import { allCells, hasMine } from "../../src/rules/layout.ts";
import { applyMove, newMinefield } from "../../src/rules/minefield.ts";
import { LEVELS } from "../../src/rules/size.ts";
import { screen } from "../../src/solver/luck.ts";
import { generateNoGuess } from "../../src/solver/no-guess.ts";
import { seededRandom } from "../support/boards.ts";
import { distance, overLink, solve, timed } from "../support/hands.ts";

const START = 40;

function boardsOf(level, count) {
  const random = seededRandom(3);
  return Array.from({ length: count }, () => generateNoGuess(LEVELS[level], START, random));
}

const signalsOf = (layout, moves) => screen({ layout, moves, mode: "no-guess" });

describe.each(Object.keys(LEVELS))("on %s", (level) => {
  const random = seededRandom(5);
  const anywhere = (cells) => cells[random(cells.length)];
  const nearest = (cells, last) =>
    cells.toSorted((a, b) => distance(LEVELS[level], a, last) - distance(LEVELS[level], b, last))[0];

  test.each([
    ["keys", nearest, (reach) => 150 + 120 * reach + random(500)],
    ["a screen reader", nearest, (reach) => 1500 + 700 * reach + random(3000)],
    ["one finger", nearest, (reach) => 250 + 80 * Math.log2(1 + reach) + random(600)],
    ["two thumbs, which reach at no cost", anywhere, () => (random(6) === 0 ? random(20) : 300 + random(900))],
    ["plain forms, at the even pace of the page's loading", anywhere, () => 1200 + random(30)],
  ])("a player who uses %s raises no signal, with or without lag", (_, pick, pause) => {
    for (const layout of boardsOf(level, 10)) {
      const moves = timed(layout, solve(layout, START, pick), pause);
      const lagged = overLink(layout, moves, () => 50 + random(200));
      expect([...signalsOf(layout, moves), ...signalsOf(layout, lagged)]).toEqual([]);
    }
  });
});

describe("a script on expert", () => {
  const random = seededRandom(7);
  const [layout] = boardsOf("expert", 1);
  const cells = solve(layout, START, (safe) => safe[random(safe.length)]);

  test.each([
    ["pace", () => 30 + random(60)],
    ["even", () => 600 + random(20)],
    ["burst", () => (random(10) === 0 ? 4000 : 0)],
    ["reach", () => 100 + random(400)],
  ])("raises %s, and wasted clicks do not mask it", (signal, pause) => {
    const moves = timed(layout, cells, pause);
    expect(signalsOf(layout, moves)).toContain(signal);
    const padded = moves.flatMap((move) => [move, { ...move, action: "flag", ms: move.ms + random(25) }]);
    expect(signalsOf(layout, padded.slice(0, -1))).toContain(signal);
  });

  test.each(["classic", "no-guess"])("that knows the mines of a %s board raises luck, however slow", (mode) => {
    const minefield = newMinefield(layout, layout);
    const safe = allCells(layout).filter((cell) => !hasMine(layout, cell));
    const scattered = safe.toSorted((a, b) => ((a * 37) % 101) - ((b * 37) % 101));
    const opens = [START, ...scattered].filter((cell) => applyMove(minefield, { action: "open", cell }).length > 0);
    expect(screen({ layout, mode, moves: timed(layout, opens, () => 3000) })).toEqual(["luck"]);
  });
});
