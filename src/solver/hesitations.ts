import type { Hesitation, Wait } from "../rules/advice.ts";
import type { Layout } from "../rules/layout.ts";
import { replay, targetsOf } from "../rules/minefield.ts";
import type { LoggedMove } from "../rules/move.ts";
import { sizeOf } from "../rules/size.ts";
import { simplestOf, survey } from "./hint.ts";
import { lessonFor } from "./lesson-for.ts";

/** What the player had to see for the move that ended a wait. It goes by what was on show. */
export function explainWait(layout: Layout, moves: readonly LoggedMove[], wait: Wait): Hesitation {
  const [earlier, move] = [moves.slice(0, wait.index), moves[wait.index]];
  const { cells } = replay(layout, layout, earlier);
  const position = { ...sizeOf(layout), cells };
  const slips = earlier.filter(({ action }) => action === "slip").map(({ cell }) => cell);
  const surveyed = survey(position, slips);
  const opened = targetsOf(layout, cells, move);
  const targets = opened.length > 0 ? opened : [move.cell];
  const isCertain = targets.every((cell) => surveyed.kinds.has(cell));
  const certainty = isCertain ? simplestOf(surveyed, targets) : undefined;
  const unproved = surveyed.chances ? "guessing" : null;
  const lesson = certainty ? lessonFor(position, certainty.cell) : unproved;
  return { ...wait, cell: move.cell, cells, clockMs: move.ms, certainty, lesson };
}
