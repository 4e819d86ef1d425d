import type { Verdict } from "./advice.ts";
import type { LessonSlug } from "./lessons.ts";
import { LESSON_SLUGS } from "./lessons.ts";
import { speedOf } from "./ranking.ts";

export interface Win {
  readonly ms: number;
  readonly bbbv: number;
  readonly clicks: number;
  readonly day: string;
}

/** A finished game, as far as it tells of its player's speed. `bbbv` is the part that they solved. */
export interface Run {
  readonly ms: number;
  readonly bbbv: number;
  readonly isWon: boolean;
}

/** A loss says something of its player's speed once it has solved this share of the board's 3BV, and at least this much. */
const [SUBSTANTIAL_SHARE, SUBSTANTIAL_BBBV] = [0.2, 5];

export function isSubstantial({ bbbv, solvedBbbv }: { bbbv: number; solvedBbbv: number }): boolean {
  return solvedBbbv >= Math.max(SUBSTANTIAL_BBBV, SUBSTANTIAL_SHARE * bbbv);
}

export interface Average {
  readonly wins: number;
  readonly ms: number;
  readonly speed: number;
  readonly efficiency: number;
}

function averageOf(wins: readonly Win[]): Average {
  const mean = (of: (win: Win) => number): number => wins.reduce((sum, win) => sum + of(win), 0) / wins.length;
  return {
    wins: wins.length,
    ms: mean(({ ms }) => ms),
    speed: mean(({ bbbv, ms }) => speedOf(bbbv, ms) ?? 0),
    efficiency: mean(({ bbbv, clicks }) => bbbv / clicks),
  };
}

/** The averages of the latest 5, 20 and 100 wins, as far as there are that many. `wins` are oldest first. */
export function recentAverages(wins: readonly Win[]): Average[] {
  const counts = new Set([5, 20, 100].map((count) => Math.min(count, wins.length)));
  return wins.length > 0 ? [...counts].map((count) => averageOf(wins.slice(-count))) : [];
}

/** The mean speed of the latest games, against that of as many before them. Undefined until there are enough to compare. */
export function trendOf(runs: readonly Run[]): { count: number; latest: number; before: number } | undefined {
  const count = Math.min(10, Math.floor(runs.length / 2));
  const meanOf = (some: readonly Run[]): number =>
    some.reduce((sum, { bbbv, ms }) => sum + (speedOf(bbbv, ms) ?? 0), 0) / count;
  if (count < 2) return undefined;
  return { count, latest: meanOf(runs.slice(-count)), before: meanOf(runs.slice(-2 * count, -count)) };
}

export const LOSS_CAUSES = ["provableMine", "needlessGuess", "poorGuess", "forcedGuess"] as const satisfies Verdict[];
export type LossCause = (typeof LOSS_CAUSES)[number];

/** What to work on, and why. */
export type Coaching =
  | { readonly reason: "losses"; readonly lesson: LessonSlug; readonly count: number; readonly isDone: boolean }
  | { readonly reason: "clicks"; readonly lesson: "chords"; readonly efficiency: number }
  | { readonly reason: "time" | "tooLittle" };

/** One loss may be a slip of the hand, and one win's clicks may be the board's doing. */
const [FEWEST_LOSSES, FEWEST_WINS] = [2, 3];
const LOW_EFFICIENCY = 0.6;

/**
 * The lesson that would have saved the most of the latest losses, the earlier on a tie. Without one, a player who wins
 * is shown what makes for speed. `wanted` has a lesson for each loss that one would have saved.
 */
export function coachingFor(
  wanted: readonly LessonSlug[],
  wins: readonly Win[],
  { hasWon, done }: { hasWon: boolean; done: readonly LessonSlug[] },
): Coaching {
  const countOf = (slug: LessonSlug): number => wanted.filter((each) => each === slug).length;
  const [lesson] = LESSON_SLUGS.toSorted((a, b) => countOf(b) - countOf(a));
  const count = countOf(lesson);
  if (count >= FEWEST_LOSSES) return { reason: "losses", lesson, count, isDone: done.includes(lesson) };
  if (wins.length >= FEWEST_WINS && !done.includes("chords")) {
    const { efficiency } = averageOf(wins.slice(-20));
    if (efficiency < LOW_EFFICIENCY) return { reason: "clicks", lesson: "chords", efficiency };
  }
  return { reason: hasWon ? "time" : "tooLittle" };
}
