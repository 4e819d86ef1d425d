import { LESSON_SLUGS } from "./lessons.ts";
import type { Level } from "./size.ts";

/** What a player has done. Each is a function, so that only what an unearned badge asks for is read. */
export interface Feats {
  /** At one level, or on any board. */
  readonly wins: (level?: Level) => number;
  readonly hasWonHard: () => boolean;
  readonly mostWinsInARow: () => number;
  /** These three go by the levels' tables. */
  readonly bestSeconds: (level: Level) => number;
  readonly hasWonWithNoFlags: (level: Level) => boolean;
  readonly bestEfficiency: (level: Level) => number;
  readonly longestStreak: () => number;
  readonly lessons: () => number;
  readonly hasWonRace: () => boolean;
}

const HARDER_LEVELS = ["intermediate", "expert"] as const;

/** Each badge and what earns it, in the order in which they are listed. The keys are stored. */
export const BADGES = {
  firstWin: ({ wins, longestStreak }) => wins() > 0 || longestStreak() > 0,
  intermediateWin: ({ wins }) => wins("intermediate") > 0,
  expertWin: ({ wins }) => wins("expert") > 0,
  hardWin: ({ hasWonHard }) => hasWonHard(),
  quickBeginner: ({ bestSeconds }) => bestSeconds("beginner") < 10,
  quickIntermediate: ({ bestSeconds }) => bestSeconds("intermediate") < 60,
  quickExpert: ({ bestSeconds }) => bestSeconds("expert") < 180,
  noFlags: ({ hasWonWithNoFlags }) => HARDER_LEVELS.some(hasWonWithNoFlags),
  efficient: ({ bestEfficiency }) => HARDER_LEVELS.some((level) => bestEfficiency(level) >= 1),
  fiveInARow: ({ mostWinsInARow }) => mostWinsInARow() >= 5,
  weekStreak: ({ longestStreak }) => longestStreak() >= 7,
  raceWon: ({ hasWonRace }) => hasWonRace(),
  allLessons: ({ lessons }) => lessons() === LESSON_SLUGS.length,
} as const satisfies Record<string, (feats: Feats) => boolean>;

export type Badge = keyof typeof BADGES;
export const BADGE_NAMES = Object.keys(BADGES) as Badge[];

/** A player has one of these only while its score is in a table. Any other badge is kept for good. */
export const OF_TABLES: readonly Badge[] = [
  "quickBeginner",
  "quickIntermediate",
  "quickExpert",
  "noFlags",
  "efficient",
];
