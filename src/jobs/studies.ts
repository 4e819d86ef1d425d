import { hash } from "node:crypto";
import type { Puzzle } from "../rules/drills.ts";
import type { Layout } from "../rules/layout.ts";
import type { LessonSlug } from "../rules/lessons.ts";
import { replay } from "../rules/minefield.ts";
import { cutPuzzle, generatePuzzle, suits } from "../solver/puzzles.ts";
import { type StudiedGame, type Study, study } from "../solver/study.ts";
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

/** A seed always gives the same puzzle, so a generated drill needs no row. */
export function puzzleOfSeed(seed: number): Puzzle {
  let draws = 0;
  return generatePuzzle((bound) => hash("sha256", `${seed} ${draws++}`, "buffer").readUInt32LE() % bound);
}

/** The first seed from `seed` on whose puzzle suits the lessons that are done. */
export function seedThatSuits({ seed, done }: { seed: number; done: readonly LessonSlug[] }): number {
  let found = seed;
  while (!suits(puzzleOfSeed(found), done)) found++;
  return found;
}

/** Whether the board before the move at `index` can be cut down to a drill on `answer`. */
export function hasDrillAt(task: { layout: Layout; log: Uint8Array; index: number; answer: number }): boolean {
  const { layout, log, index, answer } = task;
  return cutPuzzle(layout, replay(layout, layout, movesIn(log).slice(0, index)).cells, answer) !== undefined;
}
