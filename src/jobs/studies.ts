import { type StudiedGame, type Study, study } from "../solver/study.ts";
import { movesIn } from "./recordings.ts";

/** After this long a batch stops at the end of a game, and gives other addresses their turn. */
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
