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

/** The latest wins, against as many before them. Undefined until there are enough to compare. */
export function trendOf(wins: readonly Win[]): { latest: Average; before: Average } | undefined {
  const count = Math.min(10, Math.floor(wins.length / 2));
  if (count < 2) return undefined;
  return { latest: averageOf(wins.slice(-count)), before: averageOf(wins.slice(-2 * count, -count)) };
}

export const LOSS_CAUSES = ["provableMine", "needlessGuess", "forcedGuess"] as const satisfies Verdict[];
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
