import { hash } from "node:crypto";
import type { Puzzle } from "../rules/drills.ts";
import { generatePuzzle } from "../solver/puzzles.ts";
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
