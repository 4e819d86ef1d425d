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

export function averageOf(wins: readonly Win[]): Average {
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

/**
 * The lesson that would have saved the most of the latest losses, the earlier on a tie. Someone with no
 * such loss is taught what makes for speed: chords if they waste clicks, and else reducing.
 */
export function lessonToWorkOn(wanted: readonly LessonSlug[], wins: readonly Win[]): LessonSlug {
  const count = (slug: LessonSlug): number => wanted.filter((each) => each === slug).length;
  if (wanted.length > 0) return LESSON_SLUGS.toSorted((a, b) => count(b) - count(a))[0];
  if (wins.length === 0) return LESSON_SLUGS[0];
  return averageOf(wins.slice(-20)).efficiency < 0.6 ? "chords" : "reducing";
}
