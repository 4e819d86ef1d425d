import type { Judgement, Verdict } from "../rules/advice.ts";
import type { DrillCause, Puzzle } from "../rules/drills.ts";
import { difficultyOf } from "../rules/figures.ts";
import type { Layout } from "../rules/layout.ts";
import type { LessonSlug } from "../rules/lessons.ts";
import { LIMITS } from "../rules/limits.ts";
import { replay } from "../rules/minefield.ts";
import { isClick, type LoggedMove } from "../rules/move.ts";
import { sizeOf } from "../rules/size.ts";
import type { Position } from "./knowledge.ts";
import { lessonFor } from "./lesson-for.ts";
import { cutPuzzle } from "./puzzles.ts";
import { review } from "./review.ts";

/** How many of a game's positions are tried in search of one that can be cut down. */
const MOMENTS_TRIED = 4;

export interface StudiedGame {
  readonly layout: Layout;
  readonly moves: readonly LoggedMove[];
  readonly safeStart: boolean;
  /** On a board that was known, moves may be made from memory, or copied from the game that is being practised. */
  readonly isKnownBoard?: boolean;
}

export interface Study {
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly clicks: number;
  readonly verdict: Verdict | null;
  readonly lesson: LessonSlug | null;
  readonly drill: (Puzzle & { readonly cause: DrillCause }) | undefined;
}

interface Moment {
  readonly index: number;
  readonly cause: DrillCause;
  readonly answer: number;
  readonly missed?: number;
}

/** What a finished game has to teach its owner. Moves made from other seats are not held against them. */
export function study(game: StudiedGame): Study {
  const { layout, moves } = game;
  const { cells, status } = replay(layout, layout, moves);
  const { bbbv, solvedBbbv } = difficultyOf(layout, cells);
  // The last move is never a copied one.
  const from = game.isKnownBoard ? moves.length - 1 : 0;
  const own = review({ ...game, from }).filter(({ index }) => moves[index].seat === 0);
  const losing = status === "lost" ? own.find(({ index }) => index === moves.length - 1) : undefined;
  return {
    bbbv,
    solvedBbbv,
    clicks: moves.filter(isClick).length,
    verdict: losing?.verdict ?? null,
    lesson: losing ? lessonAgainst(positionBefore(game, losing.index), losing) : null,
    drill: drillFrom(game, [...errorsIn(own), ...hesitationsIn(moves, own)]),
  };
}

function positionBefore({ layout, moves }: StudiedGame, index: number): Position {
  return { ...sizeOf(layout), cells: replay(layout, layout, moves.slice(0, index)).cells };
}

function lessonAgainst(position: Position, { verdict, cell, isChord, safeCell }: Judgement): LessonSlug | null {
  if (verdict === "poorGuess") return "guessing";
  if (verdict !== "provableMine" && verdict !== "needlessGuess") return null;
  if (isChord) return "chords";
  return lessonFor(position, verdict === "provableMine" ? cell : (safeCell ?? cell));
}

/** The moment to drill, if the move was an error and some cell was safe. */
export function errorIn({ index, verdict: cause, safeCell: answer, cell, isChord }: Judgement): Moment | undefined {
  if (answer === null || (cause !== "provableMine" && cause !== "needlessGuess")) return undefined;
  // A chord can be sure to lose though no one of its cells is a sure mine.
  return { index, cause, answer, missed: cause === "provableMine" && !isChord ? cell : undefined };
}

/** The latest first, so that a loss is drilled on the move that lost it. */
function errorsIn(judgements: readonly Judgement[]): Moment[] {
  return judgements.toReversed().flatMap((judgement) => errorIn(judgement) ?? []);
}

/** The longest first. With several at the board, a wait says nothing about any one of them. */
function hesitationsIn(moves: readonly LoggedMove[], judgements: readonly Judgement[]): Moment[] {
  if (moves.some(({ seat }) => seat !== 0)) return [];
  const waitBefore = (index: number): number => moves[index].ms - moves[index - 1].ms;
  return judgements
    .slice(1)
    .filter(({ index, verdict }) => verdict === "safe" && waitBefore(index) >= LIMITS.hesitationMs)
    .sort((a, b) => waitBefore(b.index) - waitBefore(a.index))
    .map(({ index, cell }) => ({ index, cause: "hesitation", answer: cell }));
}

function drillFrom(game: StudiedGame, moments: readonly Moment[]): Study["drill"] {
  for (const { index, cause, answer, missed } of moments.slice(0, MOMENTS_TRIED)) {
    const puzzle = cutPuzzle(game.layout, positionBefore(game, index).cells, answer, missed);
    if (puzzle) return { ...puzzle, cause };
  }
  return undefined;
}
