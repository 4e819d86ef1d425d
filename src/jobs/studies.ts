import { hash } from "node:crypto";
import type { Judgement } from "../rules/advice.ts";
import type { Puzzle, StreakPlace } from "../rules/drills.ts";
import type { Layout, Random } from "../rules/layout.ts";
import type { LessonSlug } from "../rules/lessons.ts";
import { replay } from "../rules/minefield.ts";
import { cutPuzzle, generatePuzzle, suits } from "../solver/puzzles.ts";
import { streakPuzzle } from "../solver/streak-puzzles.ts";
import { errorIn, type StudiedGame, type Study, study } from "../solver/study.ts";
import { movesIn } from "./recordings.ts";

/** After this long a batch stops at the end of a game, so that other addresses' jobs can run. */
const BATCH_MS = 30;

/** Studies the first game, and as many of the next as there is time for. */
export function studyLogs(games: readonly (Omit<StudiedGame, "moves"> & { readonly log: Uint8Array })[]): Study[] {
  const end = performance.now() + BATCH_MS;
  const studies: Study[] = [];
  for (const { log, ...game } of games) {
    studies.push(study({ ...game, moves: movesIn(log) }));
    if (performance.now() > end) break;
  }
  return studies;
}

function randomOf(seed: number | string): Random {
  let draws = 0;
  return (bound) => hash("sha256", `${seed} ${draws++}`, "buffer").readUInt32LE() % bound;
}

/** A seed always gives the same puzzle, so a generated drill needs no row. */
export function puzzleOfSeed(seed: number): Puzzle {
  return generatePuzzle(randomOf(seed));
}

export function streakPuzzleOfSeed({ seed, solved }: StreakPlace): Puzzle {
  return streakPuzzle(solved, randomOf(`${seed} ${solved}`));
}

/** The first seed from `seed` on whose puzzle suits the lessons that are done. */
export function seedThatSuits({ seed, done }: { seed: number; done: readonly LessonSlug[] }): number {
  let found = seed;
  while (!suits(puzzleOfSeed(found), done)) found++;
  return found;
}

/** Whether the board before a judged move can be cut down to a drill. */
export function hasDrillAt({ layout, log, loss }: { layout: Layout; log: Uint8Array; loss: Judgement }): boolean {
  const error = errorIn(loss);
  const { cells } = replay(layout, layout, movesIn(log).slice(0, loss.index));
  return error !== undefined && cutPuzzle(layout, cells, error.answer, error.missed) !== undefined;
}
