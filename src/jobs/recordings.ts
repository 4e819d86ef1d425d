// Work on a finished game's log. The log goes to the worker as stored: 30,000 moves as objects take long to copy.

import { appendToLog, readLog } from "../db/play/move-encoding.ts";
import { type Recording, writeRawvf } from "../formats/rawvf.ts";
import type { Explanation, Hesitation, Timing, Wait } from "../rules/advice.ts";
import type { Layout } from "../rules/layout.ts";
import { LIMITS } from "../rules/limits.ts";
import { applyMove, type Minefield, newMinefield, replay } from "../rules/minefield.ts";
import { isClick, type LoggedMove } from "../rules/move.ts";
import { longestOf, msAround, waitsOf, wasteOf } from "../rules/timing.ts";
import { explainMove } from "../solver/explanation.ts";
import { explainWait, waitsAtStops } from "../solver/hesitations.ts";
import { survey } from "../solver/hint.ts";
import { type PlayedGame, screen } from "../solver/luck.ts";
import { type FinishedGame, review } from "../solver/review.ts";

interface Logged {
  readonly layout: Layout;
  readonly log: Uint8Array;
}

type Position = Pick<Minefield, "cells" | "status">;

/** A Buffer that passes between threads arrives as a plain array of bytes. */
export function movesIn(log: Uint8Array): LoggedMove[] {
  return readLog(Buffer.from(log.buffer, log.byteOffset, log.length));
}

export function rawvf({ log, ...rest }: Logged & Omit<Recording, "moves">): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(writeRawvf({ ...rest, moves: movesIn(log) }));
}

export function reviewLog({ log, ...rest }: Logged & Omit<FinishedGame, "moves">): ReturnType<typeof review> {
  return review({ ...rest, moves: movesIn(log) });
}

export function screenLog({ log, ...rest }: Logged & Omit<PlayedGame, "moves">): ReturnType<typeof screen> {
  return screen({ ...rest, moves: movesIn(log) });
}

const [HESITATIONS_SHOWN, STOPS_SHOWN] = [3, 30];

/** Null if several people played, since a wait then says nothing about any one of them. */
export function timeLog({ layout, log }: Logged): Timing | null {
  const moves = movesIn(log);
  if (moves.some(({ seat }) => seat !== 0)) return null;
  const waits = waitsOf(layout, moves);
  const explained = (wait: Wait): Hesitation => explainWait(layout, moves, wait);
  // Finding the stops of a large board takes long, and there are too many to list.
  const stops = layout.width * layout.height > LIMITS.hardCells ? [] : waitsAtStops(layout, moves, waits);
  return {
    msAround: msAround(layout, moves, waits),
    hesitations: longestOf(waits, HESITATIONS_SHOWN).map(explained),
    // A player who came from another side may have found one number enough.
    stops: stops
      .slice(0, STOPS_SHOWN)
      .map(explained)
      .filter(({ isGuess, certainty }) => isGuess || certainty?.reason !== "single"),
    waste: wasteOf(layout, moves),
  };
}

interface Moment extends Position {
  readonly clockMs: number;
  readonly chances: Float64Array | undefined;
  readonly explanation: Explanation;
}

/** The board just before the move at `index`, what could be known from it, and what that says of the move. */
export function momentBefore({ layout, log, index }: Logged & { readonly index: number }): Moment {
  const moves = movesIn(log);
  const { width, height, mines } = layout;
  const earlier = moves.slice(0, index);
  const minefield = replay(layout, layout, earlier);
  const [cells, status] = [minefield.cells.slice(), minefield.status];
  const slips = earlier.filter(({ action }) => action === "slip").map(({ cell }) => cell);
  const surveyed = survey({ width, height, mines, cells }, slips);
  applyMove(minefield, moves[index]);
  const explanation = explainMove(surveyed, moves[index], minefield.cells);
  return { cells, status, clockMs: moves[index].ms, chances: surveyed.chances, explanation };
}

/** A longer wait than this, such as a game left overnight, is cut short. */
const LONGEST_WAIT_MS = 30_000;
export const STEPS_PER_REEL = 1000;

/** A replay, cut into reels so that a frame is found without playing the whole game. Step 0 is the covered board. */
export interface Film {
  /** When each step is due, from the start of playback. */
  readonly times: Uint32Array;
  /** Each click's place in the log, counted from 1. */
  readonly places: Uint32Array;
  /** The board at every `STEPS_PER_REEL`th step, and the clicks from there to the next. */
  readonly reels: (Position & { readonly log: Uint8Array })[];
}

export function film({ layout, log }: Logged): Film {
  const logged = movesIn(log);
  const clicks = logged.filter(isClick);
  const places = Uint32Array.from(logged.flatMap((move, index) => (isClick(move) ? [index + 1] : [])));
  const times = new Uint32Array(clicks.length + 1);
  for (const [index, { ms }] of clicks.entries()) {
    times[index + 1] = times[index] + Math.min(ms - (clicks[index - 1]?.ms ?? 0), LONGEST_WAIT_MS);
  }
  const minefield = newMinefield(layout, layout);
  const reels: Film["reels"] = [];
  for (let first = 0; first < clicks.length; first += STEPS_PER_REEL) {
    const moves = clicks.slice(first, first + STEPS_PER_REEL);
    reels.push({ cells: minefield.cells.slice(), status: minefield.status, log: appendToLog(Buffer.alloc(0), moves) });
    for (const move of moves) applyMove(minefield, move);
  }
  return { times, places, reels };
}

/** The board after `step` clicks, and the last of them. */
export function frameOf({ reels }: Film, layout: Layout, step: number): Position & { last: LoggedMove | undefined } {
  const reel = Math.max(0, Math.ceil(step / STEPS_PER_REEL) - 1);
  const { cells, status, log } = reels[reel];
  const minefield = { layout, cells: cells.slice(), status };
  const moves = movesIn(log).slice(0, step - reel * STEPS_PER_REEL);
  for (const move of moves) applyMove(minefield, move);
  return { cells: minefield.cells, status: minefield.status, last: moves.at(-1) };
}
