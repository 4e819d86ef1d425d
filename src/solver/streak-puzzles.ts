import { HIDDEN } from "../rules/cell.ts";
import type { Puzzle } from "../rules/drills.ts";
import { allCells, type Layout, type Random, randomLayout } from "../rules/layout.ts";
import { replay } from "../rules/minefield.ts";
import { sizeOf } from "../rules/size.ts";
import { hintIn, survey } from "./hint.ts";
import type { Position } from "./knowledge.ts";
import { lessonOf } from "./lesson-for.ts";
import { settledByOneNumber, withFlagsOf } from "./plain.ts";
import { positionAt, stopsOf } from "./stops.ts";

const SIDE = 7;
/** A position whose simplest proof has five numbers takes seconds to find. */
const MOST_NUMBERS = 4;
const [FEWEST_MINES, MOST_MINES] = [8, 14];
/** At most this share of the covered cells is safe for sure, so that a blind tap seldom passes. */
const MOST_ANSWERS = 0.4;

/** The positions of one game in which a proof of that many numbers could be the simplest. */
function positionsIn(layout: Layout, start: number, numbers: number): Position[] {
  if (numbers === 1) {
    const opening = { ...sizeOf(layout), cells: replay(layout, layout, [{ action: "open", cell: start }]).cells };
    return [withFlagsOf(settledByOneNumber(opening), opening)];
  }
  const kind = numbers === 2 ? "pattern" : "deep";
  return [...stopsOf(layout, [start])].filter((stop) => stop.kind === kind).map((stop) => positionAt(layout, stop));
}

/**
 * The puzzle for someone who has solved `solved` in a row. The first needs one number, the next three need two, and so on. Every second
 * puzzle has another mine. Both have a limit. Nothing on it can be settled by a simpler reason.
 */
export function streakPuzzle(solved: number, random: Random): Puzzle {
  const numbers = Math.min(MOST_NUMBERS, 1 + Math.ceil(solved / 3));
  const size = { width: SIDE, height: SIDE, mines: Math.min(MOST_MINES, FEWEST_MINES + Math.floor(solved / 2)) };
  for (;;) {
    const start = random(SIDE * SIDE);
    for (const position of positionsIn(randomLayout(size, start, random), start, numbers)) {
      const surveyed = survey(position);
      const hint = hintIn(surveyed);
      if (hint.kind !== "safe" || hint.numbers.length !== numbers || hint.reason === "everything") continue;
      const covered = allCells(size).filter((cell) => position.cells[cell] === HIDDEN);
      const answers = covered.filter((cell) => surveyed.kinds.get(cell) === "safe");
      if (answers.length <= MOST_ANSWERS * covered.length) return { ...position, lesson: lessonOf(position, hint) };
    }
  }
}
