import type { Hesitation, Wait } from "../rules/advice.ts";
import { neighbours } from "../rules/grid.ts";
import type { Layout } from "../rules/layout.ts";
import { applyMove, newMinefield, replay, targetsOf } from "../rules/minefield.ts";
import type { LoggedMove } from "../rules/move.ts";
import { sizeOf } from "../rules/size.ts";
import { plainestOf, survey } from "./hint.ts";
import { UNKNOWN } from "./knowledge.ts";
import { lessonOf } from "./lesson-for.ts";
import { stopsOf } from "./stops.ts";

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

/** The wait before the move that got the player past each of the board's stops. A stop that forced a guess is left out. */
export function waitsAtStops(layout: Layout, moves: readonly LoggedMove[], waits: readonly Wait[]): Wait[] {
  const minefield = newMinefield(layout, layout);
  const targets = moves.map((move) => {
    const opened = targetsOf(layout, minefield.cells, move);
    applyMove(minefield, move);
    return opened;
  });
  const stops = [...stopsOf(layout, targets.flat())];
  const passing = stops.flatMap(({ kind, facts, settled }, place) => {
    // A player may see that a cell is a mine, leave it unflagged, and open what follows from it.
    const follows = (cell: number): boolean => facts[cell] === UNKNOWN && stops[place + 1]?.facts[cell] !== UNKNOWN;
    // Or they may guess at a cell nearby, which then gives the rest away.
    const nearby = new Set(
      settled.flatMap((cell) => neighbours(layout, cell)).flatMap((cell) => neighbours(layout, cell)),
    );
    const opensUp = (cell: number): boolean => follows(cell) || (facts[cell] === UNKNOWN && nearby.has(cell));
    const passes = ({ index }: Wait): boolean => settled.includes(moves[index].cell) || targets[index].some(opensUp);
    return (kind !== "guess" && waits.find(passes)) || [];
  });
  return [...new Set(passing)].sort((a, b) => a.index - b.index);
}
