import { DAY_MS, dayOf } from "./calendar.ts";
import { LEVELS } from "./size.ts";

export const DAILY = { size: LEVELS.intermediate, mode: "no-guess" } as const;

/** Games begun before midnight have this long to end. */
const GRACE_MS = 3_600_000;
const FIRST_DAY = "2020-01-01";

export function dailyContest(day: string): string {
  return `daily/${day}`;
}

export function shiftDay(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

/** Whether `text` is a day that has a board by now. */
export function isDailyDay(text: string, now: number): boolean {
  const instant = Date.parse(text);
  return !Number.isNaN(instant) && dayOf(instant) === text && text >= FIRST_DAY && instant <= now;
}

/** When the day's games stop being ranked, and its board opens for practice. */
export function dailyClosesAt(day: string): number {
  return Date.parse(day) + DAY_MS + GRACE_MS;
}

export function isDailyOpen(day: string, now: number): boolean {
  return now < dailyClosesAt(day);
}

/** Whether the day is over, and the games begun on it may still end. */
export function isDailyClosing(day: string, now: number): boolean {
  return day < dayOf(now) && isDailyOpen(day, now);
}

/** The starting cell is no secret, and follows from the date, so that the page can mark it before the board exists. */
export function dailyStart(day: string): number {
  const { width, height } = DAILY.size;
  const days = Date.parse(day) / DAY_MS;
  return (2 + ((days * 7) % (height - 5))) * width + 2 + ((days * 5) % (width - 4));
}

/** The run of wins that ends on the day `last`. `won` are the days won, latest first. */
export function streakOf(won: readonly string[], last: string): number {
  const days = won.filter((day) => day <= last);
  const broken = days.findIndex((day, index) => day !== shiftDay(last, -index));
  return broken < 0 ? days.length : broken;
}
