// What the times of a game's moves say about the hand that made them.

import { isSlow, type Signal } from "./fair-play.ts";
import type { Layout } from "./layout.ts";
import { applyMove, newMinefield } from "./minefield.ts";
import { isMark, type LoggedMove } from "./move.ts";
import { LEVELS, type Shape } from "./size.ts";

export type TimedMove = Omit<LoggedMove, "seat">;

/** The first move may have been this much longer on its way than the last, which shortens the game. */
const JITTER_MS = 500;
const MOST_MOVES_PER_SECOND = 12;
/** Fewer intervals than this show no rhythm. */
const FEWEST_INTERVALS = 8;
const INSTANT_MS = 20;
const FAR_CELLS = 4;
/** People make few far reaches, and jitter can make that few look quick. */
const FEWEST_REACHES = 12;
/** The best players take over 400 ms to find and reach a far cell, which is twice their time for a near one or more. */
const QUICK_REACH_MS = 400;

/** The signals of pace and rhythm in a game that cleared `bbbv`. */
export function signalsOfTiming(layout: Layout, moves: readonly TimedMove[], bbbv: number): Signal[] {
  const ms = moves.at(-1)?.ms ?? 0;
  if (isSlow({ bbbv, ms })) return [];
  const steps = usefulMoves(layout, moves);
  const intervals = steps.slice(1).map((step, index) => step.ms - steps[index].ms);
  const seconds = (ms + JITTER_MS) / 1000;
  const signals: Signal[] = [];
  if (bbbv > topSpeedOn(layout) * seconds || steps.length > MOST_MOVES_PER_SECOND * seconds) signals.push("pace");
  if (intervals.length < FEWEST_INTERVALS) return signals;
  if (isBurst(intervals)) return [...signals, "burst"];
  if (isEven(intervals)) signals.push("even");
  if (reachesFreely(layout, steps)) signals.push("reach");
  return signals;
}

/** In 3BV a second, a little above the best that people have done. */
function topSpeedOn({ width, height }: Shape): number {
  const isWithin = (level: Shape): boolean => width * height <= level.width * level.height;
  if (isWithin(LEVELS.beginner)) return 12;
  if (isWithin(LEVELS.pocket)) return 10;
  return isWithin(LEVELS.intermediate) ? 9 : 7.5;
}

/** Wasted clicks, and marks after a cell's first, are left out: they cost a script nothing, and could mask its rhythm. */
function usefulMoves(layout: Layout, moves: readonly TimedMove[]): TimedMove[] {
  const minefield = newMinefield(layout, layout);
  const marked = new Set<number>();
  const useful: TimedMove[] = [];
  for (const move of moves) {
    if (applyMove(minefield, move).length === 0 || (isMark(move) && marked.has(move.cell))) continue;
    if (isMark(move)) marked.add(move.cell);
    // Marks may be set before the clock starts.
    if (minefield.status !== "ready") useful.push(move);
  }
  return useful;
}

function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean and twice its standard error, so that a few scattered values prove little. */
function highMean(values: readonly number[]): number {
  const middle = mean(values);
  return middle + 2 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / values.length);
}

/** A stalled link puts a few moves at one instant, and so do two thumbs. Neither does it to most of a game. */
function isBurst(intervals: readonly number[]): boolean {
  const instants = intervals.filter((ms) => ms < INSTANT_MS).length;
  return instants >= FEWEST_INTERVALS && instants > 0.6 * intervals.length;
}

/** A slow link evens out the moves that wait for it, so nearly all must be alike. */
function isEven(intervals: readonly number[]): boolean {
  const usual = median(intervals);
  const share = intervals.length < 3 * FEWEST_INTERVALS ? 0.04 : 0.1;
  const alike = intervals.filter((ms) => Math.abs(ms - usual) <= Math.max(8, share * usual)).length;
  return alike >= 0.9 * intervals.length;
}

/** There may be two thumbs, so a reach is measured from the nearer of the last move and the place left before it. */
function reachesFreely({ width }: Shape, steps: readonly TimedMove[]): boolean {
  const distance = (from: number, to: number): number =>
    Math.hypot((from % width) - (to % width), Math.floor(from / width) - Math.floor(to / width));
  const [near, far]: number[][] = [[], []];
  let otherThumb = steps[0].cell;
  for (const [index, { cell, ms }] of steps.slice(1).entries()) {
    const last = steps[index];
    const reach = distance(last.cell, cell);
    if (reach < 2) near.push(ms - last.ms);
    if (reach < FAR_CELLS) continue;
    if (distance(otherThumb, cell) >= FAR_CELLS) far.push(ms - last.ms);
    otherThumb = last.cell;
  }
  // Means, because a slow link moves time from one interval to the next, and that upsets a median.
  if (far.length < FEWEST_REACHES || highMean(far) >= QUICK_REACH_MS) return false;
  return near.length < FEWEST_INTERVALS || mean(far) < 1.3 * mean(near);
}
