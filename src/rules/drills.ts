import type { Certainty, Reason } from "./advice.ts";
import type { Cells } from "./cell.ts";
import type { LessonSlug } from "./lessons.ts";
import type { Size } from "./size.ts";

/** What happened at the position that a drill was taken from. Drills store these. */
export type DrillCause = "provableMine" | "needlessGuess" | "hesitation";

/** A small board in which some covered cell is provably safe. Each of its flags is provably right. */
export interface Puzzle extends Size {
  readonly cells: Cells;
  readonly lesson: LessonSlug;
}

/** What the solver says of a tap on a puzzle. For a guess, `lookAt` are numbers that prove some other cell safe. */
export type Marking =
  | Certainty
  | { readonly kind: "guess"; readonly cell: number; readonly risk: number; readonly lookAt: readonly number[] };

/** The lesson after which each kind of reason can be followed. */
export const TAUGHT_BY: Record<Reason, LessonSlug> = {
  single: "numbers",
  pair: "1-1",
  several: "reducing",
  counter: "counting",
  everything: "counting",
};

/** Two numbers can be explained to anyone whose own game calls for them. These lessons cannot be put in a sentence. */
export function isBeyond(done: readonly LessonSlug[], lesson: LessonSlug): boolean {
  return ["reducing", "three-numbers", "counting"].includes(lesson) && !done.includes(lesson);
}

/** The ways to turn or mirror a board, of which way 0 leaves it as it is. */
export const ORIENTATIONS = 8;

export function oriented(puzzle: Puzzle, orientation: number): Puzzle {
  const [mirrorsColumns, mirrorsRows, swapsAxes] = [1, 2, 4].map((bit) => (orientation & bit) !== 0);
  const [width, height] = swapsAxes ? [puzzle.height, puzzle.width] : [puzzle.width, puzzle.height];
  const cells = puzzle.cells.map((_, cell) => {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const [x, y] = [mirrorsColumns ? width - 1 - column : column, mirrorsRows ? height - 1 - row : row];
    return puzzle.cells[swapsAxes ? x * puzzle.width + y : y * puzzle.width + x];
  });
  return { width, height, mines: puzzle.mines, cells, lesson: puzzle.lesson };
}

/** The puzzle in each way that looks new, one after another. A symmetrical puzzle has fewer of them, or none. */
export function turned(puzzle: Puzzle, turn: number): Puzzle {
  const all = Array.from({ length: ORIENTATIONS }, (_, orientation) => oriented(puzzle, orientation));
  const [asPlayed, ...others] = new Map(all.map((each) => [`${each.width} ${each.cells}`, each])).values();
  return others[turn % others.length] ?? asPlayed;
}

/** One puzzle of a streak: the run's seed, and how many were solved before it. */
export interface StreakPlace {
  readonly seed: number;
  readonly solved: number;
}
