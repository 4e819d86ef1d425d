import { expect, test } from "vitest";
import { appendToLog } from "../../src/db/play/move-encoding.ts";
import { film, frameOf, STEPS_PER_REEL } from "../../src/jobs/recordings.ts";
import { allCells, hasMine, layoutOf } from "../../src/rules/layout.ts";
import { replay } from "../../src/rules/minefield.ts";

test("a frame of a long game is what playing it from the start gives, on both sides of each cut", () => {
  const size = { width: 50, height: 40, mines: 1000 };
  const mines = allCells(size).filter((cell) => cell % 2 === 0);
  const layout = layoutOf(size, mines);
  const actionOn = (cell) => (hasMine(layout, cell) ? "flag" : "open");
  const moves = allCells(size).map((cell) => ({ action: actionOn(cell), cell, ms: 10 * cell, seat: 0 }));
  const whole = structuredClone(film({ layout, log: appendToLog(Buffer.alloc(0), moves) }));
  for (const step of [0, 1, STEPS_PER_REEL - 1, STEPS_PER_REEL, STEPS_PER_REEL + 1, moves.length]) {
    const { cells, status } = replay(size, layout, moves.slice(0, step));
    expect(frameOf(whole, layout, step)).toEqual({ cells, status, last: moves[step - 1] });
  }
});
