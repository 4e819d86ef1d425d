import { type Calendar, DAY_MS, isDay, shiftDay, weekdayOf } from "./calendar.ts";
import type { Mode } from "./size.ts";
import { LEVELS } from "./size.ts";
import type { Aim } from "./stops.ts";
import { aimOf } from "./stops.ts";

export const DAILY_SIZE = LEVELS.intermediate;

/** How much thought a day's board needs, from Monday. Boards store these. */
const WEEK = ["gentle", "gentle", "tricky", "tricky", "tricky", "hard", "hard"] as const;
export type Grade = (typeof WEEK)[number];

export function gradeOf(day: string): Grade {
  return WEEK[weekdayOf(day)];
}

export function dailyMode(day: string): Mode {
  return gradeOf(day) === "hard" ? "hard" : "no-guess";
}

export function dailyAim(day: string): Aim | undefined {
  const aims = {
    gentle: { patterns: 1, mostPatterns: 2, deep: 0 },
    tricky: { patterns: 3, deep: 0 },
    hard: aimOf(DAILY_SIZE, "hard"),
  };
  return aims[gradeOf(day)];
}

/** Games begun before midnight have this long to end. */
const GRACE_MS = 3_600_000;
export const FIRST_DAY = "2020-01-01";

export function dailyContest(day: string): string {
  return `daily/${day}`;
}

/** The day of a contest, if it is a daily one. */
export function dayOfContest(contest: string): string | undefined {
  return /^daily\/(.+)/.exec(contest)?.[1];
}

/** Whether `text` is a day that has a board by `today`. */
export function isDailyDay(text: string, today: string): boolean {
  return isDay(text) && text >= FIRST_DAY && text <= today;
}

/** When the day's games stop being ranked or counting for a streak, and its board opens for practice. */
function dailyClosesAt(calendar: Calendar, day: string): number {
  return calendar.startOf(shiftDay(day, 1)) + GRACE_MS;
}

export function isDailyOpen(calendar: Calendar, day: string, now: number): boolean {
  return now < dailyClosesAt(calendar, day);
}

/** How a daily board stands at one moment. */
export interface DayClock {
  readonly day: string;
  readonly today: string;
  /** Until the next board. */
  readonly turnsInMs: number;
  /** Until this one closes. It is not above 0 once it has. */
  readonly closesInMs: number;
}

export function dayClockOf(calendar: Calendar, day: string, now: number): DayClock {
  const today = calendar.dayAt(now);
  return {
    day,
    today,
    turnsInMs: calendar.startOf(shiftDay(today, 1)) - now,
    closesInMs: dailyClosesAt(calendar, day) - now,
  };
}

/** Whether the day is over, and the games begun on it may still end. */
export function isClosing({ day, today, closesInMs }: DayClock): boolean {
  return day < today && closesInMs > 0;
}

/** The starting cell is no secret, and follows from the date, so that the page can mark it before the board exists. */
export function dailyStart(day: string): number {
  const { width, height } = DAILY_SIZE;
  const days = Date.parse(day) / DAY_MS;
  return (2 + ((days * 7) % (height - 5))) * width + 2 + ((days * 5) % (width - 4));
}

export type DayResult = "ranked" | "cleared" | "missed";

/** The run of cleared days that ends on the day `last`. */
export function streakOf(cleared: ReadonlySet<string>, last: string): number {
  let days = 0;
  while (cleared.has(shiftDay(last, -days))) days++;
  return days;
}

export function longestStreakOf(cleared: ReadonlySet<string>): number {
  const lastDays = [...cleared].filter((day) => !cleared.has(shiftDay(day, 1)));
  return lastDays.reduce((longest, day) => Math.max(longest, streakOf(cleared, day)), 0);
}

/** A week's ladder is a leaderboard like any other. Its value holds both the days not won and the total time. */
const LADDER_STEP = 1e9;

export function ladderName(week: string): string {
  return `ladder ${week}`;
}

/** Sorts the most wins first, and then the least time. A week's games take less than one step. */
export function ladderValue(times: readonly number[]): number {
  return times.reduce((value, ms) => value - LADDER_STEP + ms, 7 * LADDER_STEP);
}

export function readLadderValue(value: number): { wins: number; ms: number } {
  return { wins: 7 - Math.floor(value / LADDER_STEP), ms: value % LADDER_STEP };
}
