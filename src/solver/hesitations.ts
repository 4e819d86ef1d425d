import type { Certainty, Hesitation, Wait } from "../rules/advice.ts";
import type { Layout } from "../rules/layout.ts";
import { replay, targetsOf } from "../rules/minefield.ts";
import type { LoggedMove } from "../rules/move.ts";
import { sizeOf } from "../rules/size.ts";
import { type Survey, simplestOf, survey } from "./hint.ts";
import { lessonOf, settledByOneNumber, withFlagsOf } from "./lesson-for.ts";

/** What the player had to see for the move that ended a wait. It goes by what was on show. */
export function explainWait(layout: Layout, moves: readonly LoggedMove[], wait: Wait): Hesitation {
  const [earlier, move] = [moves.slice(0, wait.index), moves[wait.index]];
  const { cells } = replay(layout, layout, earlier);
  const position = { ...sizeOf(layout), cells };
  const slips = earlier.filter(({ action }) => action === "slip").map(({ cell }) => cell);
  const surveyed = survey(position, slips);
  const { kinds, chances } = surveyed;
  const opened = targetsOf(layout, cells, move);
  const targets = opened.length > 0 ? opened : [move.cell];
  const isCertain = targets.every((cell) => kinds.has(cell));
  const safe = [...kinds.keys()].filter((cell) => kinds.get(cell) === "safe");
  const isGuess = !isCertain && chances !== undefined;
  const certainty = isCertain || isGuess ? plainestOf(surveyed, isCertain ? targets : safe) : undefined;
  const lesson = certainty ? lessonOf(position, certainty) : isGuess ? "guessing" : null;
  return { ...wait, cell: move.cell, cells, clockMs: move.ms, isGuess, certainty, lesson };
}

/** Good players leave plain mines unflagged, and still know them. So a reason may lean on those too. */
function plainestOf(surveyed: Survey, wanted: readonly number[]): Certainty | undefined {
  const { position, slips } = surveyed;
  const bare = simplestOf(surveyed, wanted);
  if (!bare || bare.reason === "single") return bare;
  const helped = simplestOf(survey(withFlagsOf(settledByOneNumber(position), position), slips), wanted);
  return helped && helped.numbers.length < bare.numbers.length ? helped : bare;
}
