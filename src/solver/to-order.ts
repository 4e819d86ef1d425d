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

/**
 * A board that logic alone wins from `start`, with the stops of `aim` if there is one. Null if none was found within the bound.
 *
 * It takes a no-guess board and moves one mine at a time. A move is kept if the board is then no further from the aim.
 */
export function generateToOrder({ size, start, aim }: Order, random: Random): Layout | null {
  let kept = generateNoGuess(size, start, random);
  if (!kept || !aim) return kept;
  const free = cellsApartFrom(size, start);
  let [tried, keptDistance] = [kept, Infinity];
  for (let played = 0; played < MOST_CELLS_PLAYED; played += size.width * size.height) {
    const stops = allowedStops(tried, start, aim);
    const distance = stops ? distanceFrom(aim, stops) : Infinity;
    // Proofs are costly, so only a move that gains is checked. The last move gains, so the finished board always is.
    const isGain = distance < keptDistance && stops?.every((stop) => stop.kind !== "deep" || isFair(tried, stop));
    if (isGain && distance === 0) return tried;
    if (isGain || (stops && distance === keptDistance)) [kept, keptDistance] = [tried, distance];
    tried = withMineMoved(kept, free, random);
  }
  return null;
}

function withMineMoved(layout: Layout, free: readonly number[], random: Random): Layout {
  const empty = free.filter((cell) => !hasMine(layout, cell));
  return layoutOf(layout, mineCells(layout).with(random(layout.mines), empty[random(empty.length)]));
}
