import { hasMine, type Layout, layoutOf, mineCells, type Random } from "../rules/layout.ts";
import type { Order } from "../rules/stops.ts";
import { type Aim, LONGEST_PROOF } from "../rules/stops.ts";
import { hintFor } from "./hint.ts";
import { cellsApartFrom, generateNoGuess } from "./no-guess.ts";
import { positionAt, type Stop, stopsOf } from "./stops.ts";

/** Each try plays every cell once. This many take a few seconds. */
const MOST_CELLS_PLAYED = 10_000_000;

/** Undefined if the board needs a guess, or has a kind of stop that the aim forbids. */
function allowedStops(layout: Layout, start: number, aim: Aim): Stop[] | undefined {
  const stops: Stop[] = [];
  for (const stop of stopsOf(layout, [start])) {
    if (stop.kind === "guess" || (stop.kind === "deep" && aim.deep === 0)) return undefined;
    stops.push(stop);
  }
  return stops;
}

const isDeep = ({ kind }: Stop): boolean => kind === "deep";

function distanceFrom({ patterns, mostPatterns = Infinity, deep }: Aim, stops: readonly Stop[]): number {
  const count = (kind: Stop["kind"]): number => stops.filter((stop) => stop.kind === kind).length;
  const offBy = Math.max(0, patterns - count("pattern"), count("pattern") - mostPatterns);
  // Deep stops are the rare ones, so one is never traded for a pattern.
  return offBy + 2 * Math.max(0, deep - count("deep"));
}

/** Whether a few numbers settle it. Left to itself, the search makes every deep stop the same count of the last mines. */
function isFair(layout: Layout, stop: Stop): boolean {
  const hint = hintFor(positionAt(layout, stop));
  return "reason" in hint && hint.reason === "several" && hint.numbers.length <= LONGEST_PROOF;
}

/** Two boards with the same key have their deep stops at the same cells. */
function deepKeyOf(stops: readonly Stop[]): string {
  return JSON.stringify(stops.filter(isDeep).map(({ settled }) => settled));
}

/**
 * A board that logic alone wins from `start`, with the stops of `aim` if there is one. Null if none was found within the bound.
 *
 * It takes a no-guess board and moves one mine at a time. A move is kept if the board is then no further from the aim,
 * and its deep stops are fair. A board that was kept with an unfair one would fail every later check.
 */
export function generateToOrder({ size, start, aim }: Order, random: Random): Layout | null {
  let kept = generateNoGuess(size, start, random);
  if (!kept || !aim) return kept;
  const free = cellsApartFrom(size, start);
  let [tried, keptDistance, keptKey] = [kept, Infinity, ""];
  for (let played = 0; played < MOST_CELLS_PLAYED; played += size.width * size.height) {
    const stops = allowedStops(tried, start, aim);
    if (stops) {
      const [distance, key] = [distanceFrom(aim, stops), deepKeyOf(stops)];
      // Proofs are costly, so they are skipped for a move that gains nothing and leaves the deep stops where they were.
      // The last move gains, so the finished board is always checked.
      const isAlike = distance === keptDistance && key === keptKey;
      if (isAlike || (distance <= keptDistance && stops.filter(isDeep).every((stop) => isFair(tried, stop)))) {
        if (distance === 0) return tried;
        [kept, keptDistance, keptKey] = [tried, distance, key];
      }
    }
    tried = withMineMoved(kept, free, random);
  }
  return null;
}

function withMineMoved(layout: Layout, free: readonly number[], random: Random): Layout {
  const empty = free.filter((cell) => !hasMine(layout, cell));
  return layoutOf(layout, mineCells(layout).with(random(layout.mines), empty[random(empty.length)]));
}
