import { weekOf } from "./calendar.ts";
import { LEVEL_NAMES, type Level, levelOf, MODES, type Mode, type Size } from "./size.ts";

export const PERIODS = ["today", "week", "all"] as const;
export type Period = (typeof PERIODS)[number];

export const METRICS = ["time", "speed", "efficiency"] as const;
export type Metric = (typeof METRICS)[number];

/** One of the ways to rank the scores of a contest. */
export interface Ranking {
  readonly period: Period;
  readonly metric: Metric;
  readonly noFlag: boolean;
}

export const BEST_TIMES: Ranking = { period: "all", metric: "time", noFlag: false };

/** What the leaderboards need of a score. A contest is what it competes in, such as `expert/classic`. */
export interface Entry {
  readonly contest: string;
  readonly ms: number;
  readonly bbbv: number;
  readonly clicks: number;
  readonly noFlag: boolean;
  readonly at: number;
}

export function levelContest(level: Level, mode: Mode): string {
  return `${level}/${mode}`;
}

export const LEVEL_CONTESTS = MODES.flatMap((mode) =>
  LEVEL_NAMES.map((level) => ({ contest: levelContest(level, mode), level, mode })),
);

export function contestOfBoard(size: Size, mode: Mode): string | undefined {
  const level = levelOf(size);
  return level && levelContest(level, mode);
}

/** The period comes first in a leaderboard's name, so that the leaderboards of past days form one range. */
export function periodPrefix(period: Period, day: string): string {
  if (period === "all") return "all";
  return period === "today" ? `day ${day}` : `week ${weekOf(day)}`;
}

export function leaderboardName(contest: string, { period, metric, noFlag }: Ranking, today: string): string {
  return `${periodPrefix(period, today)} ${contest} ${metric}${noFlag ? " nf" : ""}`;
}

/** The name of a leaderboard of all time, which no day changes. By default it is that of the best times. */
export function allTimeName(contest: string, ranking: Partial<Omit<Ranking, "period">> = {}): string {
  return leaderboardName(contest, { ...BEST_TIMES, ...ranking }, "");
}

/** A whole number that sorts the best score first. Nine decimals keep unequal ratios apart. */
export function sortValue({ ms, bbbv, clicks }: Entry, metric: Metric): number {
  return metric === "time" ? ms : -Math.round((bbbv * 1e9) / (metric === "speed" ? ms : clicks));
}

/** The speed or the efficiency that a sort value stands for. */
export function ratioOf(value: number): number {
  return -value / 1e9;
}

/** Every ranking that a score from `day` counts in today. */
export function rankingsOf(entry: Entry, day: string, today: string): Ranking[] {
  // A daily board has the one leaderboard.
  if (!LEVEL_CONTESTS.some(({ contest }) => contest === entry.contest)) return [BEST_TIMES];
  const periods = PERIODS.filter((period) => periodPrefix(period, day) === periodPrefix(period, today));
  const filters = entry.noFlag ? [false, true] : [false];
  return periods.flatMap((period) =>
    METRICS.flatMap((metric) => filters.map((noFlag) => ({ period, metric, noFlag }))),
  );
}
