import type { Reason } from "../rules/advice.ts";
import { FLAG, HIDDEN, isOpen } from "../rules/cell.ts";
import { type Marking, type Puzzle, TAUGHT_BY } from "../rules/drills.ts";
import { allCells, hasMine, type Layout, layoutOf, type Random, randomLayout } from "../rules/layout.ts";
import type { LessonSlug } from "../rules/lessons.ts";
import { LESSON_SLUGS } from "../rules/lessons.ts";
import { LIMITS } from "../rules/limits.ts";
import { applyMove, replay } from "../rules/minefield.ts";
import { sizeOf } from "../rules/size.ts";
import { Budget, STEPS_PER_POSITION } from "./budget.ts";
import { analyseKnowledge } from "./chances.ts";
import { simplestOf, survey } from "./hint.ts";
import { Knowledge, type Position, SAFE } from "./knowledge.ts";
import { lessonFor } from "./lesson-for.ts";
import { settledByOneNumber, withFlagsOf } from "./plain.ts";

/** A position that takes more than this is no fair exercise. */
const STEPS_PER_PUZZLE = STEPS_PER_POSITION / 200;
const GENERATED = { width: 7, height: 7, mines: 9 };

/** Keeps only the flags that can be proved. Undefined unless there is both a right answer and a wrong one. */
function pose(position: Position): { position: Position; safe: number[]; chances: Float64Array } | undefined {
  const analysis = analyseKnowledge(Knowledge.of(position), new Budget(STEPS_PER_PUZZLE));
  if (analysis.outcome !== "solved") return undefined;
  const { chances } = analysis;
  const cells = position.cells.map((state, cell) =>
    isOpen(state) || (state === FLAG && chances[cell] === 1) ? state : HIDDEN,
  );
  const choices = allCells(position).filter((cell) => cells[cell] === HIDDEN);
  const safe = choices.filter((cell) => chances[cell] === 0);
  return safe.length > 0 && safe.length < choices.length
    ? { position: { ...position, cells }, safe, chances }
    : undefined;
}

/** Where a cut of `span` cells may begin, so that `at` is near its middle. The most central comes first. */
function startsAround(at: number, span: number, whole: number): number[] {
  const starts = [0, -1, 1, -2, 2].map((shift) => Math.min(Math.max(at - (span >> 1) + shift, 0), whole - span));
  return [...new Set(starts)];
}

/**
 * Cuts out the part of a game around `answer`, as a board of its own: its numbers and its counter count only the mines
 * inside it, so no proof needs what was cut away. That can make cells at its edge plain, so the cut that gives away the
 * fewest is taken. `missed` is a provable mine that the player opened, which stays there to be seen through. Undefined
 * if no cut proves `answer` safe, and `missed` a mine.
 */
export function cutPuzzle(layout: Layout, cells: Uint8Array, answer: number, missed?: number): Puzzle | undefined {
  const known = Knowledge.of({ ...sizeOf(layout), cells });
  known.deduce();
  const [width, height] = [layout.width, layout.height].map((side) => Math.min(side, LIMITS.drillSide));
  const inCut = allCells({ width, height, mines: 0 });
  const centre = missed ?? answer;
  let best: { position: Position; safe: number[]; missed: number; givenAway: number } | undefined;

  for (const top of startsAround(Math.floor(centre / layout.width), height, layout.height)) {
    for (const left of startsAround(centre % layout.width, width, layout.width)) {
      const sources = inCut.map((cell) => (top + Math.floor(cell / width)) * layout.width + left + (cell % width));
      const mines = inCut.filter((cell) => hasMine(layout, sources[cell]));
      const size = { width, height, mines: mines.length };
      const opens = inCut
        .filter((cell) => isOpen(cells[sources[cell]]))
        .map((cell) => ({ action: "open" as const, cell }));
      const flags = mines
        .filter((cell) => cells[sources[cell]] === FLAG)
        .map((cell) => ({ action: "flag" as const, cell }));
      const posed = pose({ ...size, cells: replay(size, layoutOf(size, mines), [...opens, ...flags]).cells });
      if (!posed?.safe.includes(sources.indexOf(answer))) continue;
      const missedInCut = sources.indexOf(missed ?? -1);
      if (missed !== undefined && posed.chances[missedInCut] !== 1) continue;
      const givenAway = posed.safe.filter((cell) => known.facts[sources[cell]] !== SAFE).length;
      if (!best || givenAway < best.givenAway) best = { ...posed, missed: missedInCut, givenAway };
    }
  }
  if (!best) return undefined;
  // Where the player set no flags, a chain of plain steps would be told as one long proof.
  const isLong = reasonsIn(best.position).includes("several");
  const { cells: shown } = isLong ? withFlagsOf(settledByOneNumber(best.position), best.position) : best.position;
  const hit = best.missed;
  const position = { ...best.position, cells: shown.map((state, cell) => (cell === hit ? HIDDEN : state)) };
  if (!pose(position)) return undefined;
  // Any safe cell answers a drill, so it is no harder than the easiest of them.
  const lessons = hit < 0 ? best.safe.map((cell) => lessonFor(position, cell)) : [lessonFor(position, hit)];
  return { ...position, lesson: LESSON_SLUGS.find((slug) => lessons.includes(slug)) ?? lessons[0] };
}

/** A puzzle from a random game: at its first opening, or else where one number at a time leads no further. */
export function generatePuzzle(random: Random): Puzzle {
  const isAtOpening = random(2) === 0;
  for (;;) {
    const start = random(GENERATED.width * GENERATED.height);
    const minefield = replay(GENERATED, randomLayout(GENERATED, start, random), [{ action: "open", cell: start }]);
    const position = { ...GENERATED, cells: minefield.cells };
    if (position.cells[start] !== 0) continue;
    for (let opened = isAtOpening ? [] : [start]; opened.length > 0 && minefield.status === "playing"; ) {
      const { facts } = settledByOneNumber(position);
      const safe = allCells(GENERATED).filter((cell) => facts[cell] === SAFE);
      opened = safe.flatMap((cell) => applyMove(minefield, { action: "open", cell }));
    }
    const posed = pose(withFlagsOf(settledByOneNumber(position), position));
    if (posed) return { ...posed.position, lesson: lessonFor(posed.position, posed.safe[0]) };
  }
}

/** The reason that would be given for a tap on each cell that is certain. */
function reasonsIn(position: Position): Reason[] {
  const surveyed = survey(position);
  const certain = [...surveyed.kinds.keys()].filter((cell) => position.cells[cell] === HIDDEN);
  return certain.flatMap((cell) => simplestOf(surveyed, [cell])?.reason ?? []);
}

/** Whether someone who has done those lessons can solve a puzzle, and follow the reason for whichever cell they tap. */
export function suits(puzzle: Puzzle, done: readonly LessonSlug[]): boolean {
  // Anyone can follow what one number says, with or without the lessons on it.
  const known = new Set<LessonSlug>(["numbers", "flags", ...done]);
  return known.has(puzzle.lesson) && reasonsIn(puzzle).every((reason) => known.has(TAUGHT_BY[reason]));
}

/** Marks the first of some taps on hidden cells that is provably safe, or else the last. */
export function markTaps({ puzzle, taps }: { puzzle: Puzzle; taps: readonly number[] }): Marking {
  const surveyed = survey(puzzle);
  const safe = allCells(puzzle).filter((cell) => surveyed.kinds.get(cell) === "safe");
  const cell = taps.find((tap) => safe.includes(tap)) ?? taps[taps.length - 1];
  const certainty = simplestOf(surveyed, [cell]);
  if (certainty) return certainty;
  if (!surveyed.chances) throw new Error("A puzzle was posed that cannot be counted");
  return { kind: "guess", cell, risk: surveyed.chances[cell], lookAt: simplestOf(surveyed, safe)?.numbers ?? [] };
}
