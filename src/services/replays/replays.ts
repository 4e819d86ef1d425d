import { readLog } from "../../db/play/move-log.ts";
import { applyMove, replay } from "../../rules/minefield.ts";
import { isClick, type LoggedMove } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { finishedGame } from "../play/access.ts";
import type { Note } from "../play/visible.ts";
import type { Visitor } from "../players/visitors.ts";
import type { ReplayView } from "./visible.ts";

/** A longer wait than this, such as a game left overnight, is cut short. */
const LONGEST_WAIT_MS = 30_000;
/** Frames come at least this often, to move the clock, and no more often than the second. */
const [SLOWEST_FRAME_MS, FASTEST_FRAME_MS] = [1000, 40];

export interface ReplayRequest {
  /** How many moves have been played. While playing, how many the page shows. */
  readonly step: number;
  readonly speed: number;
  /** "start" begins to play. A number continues: it is the instant at which playback would have been at its start. */
  readonly play?: "start" | number;
}

/** When each step is due, from the start of playback. Step 0 is the covered board. */
function timeline(moves: LoggedMove[]): number[] {
  const times = [0];
  for (const [index, { ms }] of moves.entries()) {
    times.push(times[index] + Math.min(ms - (moves[index - 1]?.ms ?? 0), LONGEST_WAIT_MS));
  }
  return times;
}

/**
 * One frame of a replay, rebuilt from the log by the rules that played it. Playback goes by the server's clock and
 * not by counting frames, so a slow link skips frames and never falls behind.
 */
export function replayFrame(deps: Dependencies, visitor: Visitor, id: string, request: ReplayRequest): ReplayView {
  const game = finishedGame(deps, visitor, id);
  const moves = readLog(game.log).filter(isClick);
  if (request.step > moves.length) throw new Refusal("badField", "step", `0–${moves.length}`);
  const { speed, play } = request;
  const [times, now] = [timeline(moves), deps.now()];
  const shown = play === "start" && request.step === moves.length ? 0 : request.step;
  const origin = play === "start" ? Math.floor(now - times[shown] / speed) : play;
  const playedMs = origin === undefined ? times[shown] : Math.max(times[shown], (now - origin) * speed);
  const step = origin === undefined ? shown : times.findLastIndex((due) => due <= playedMs);

  const minefield = replay(game, game.layout, moves.slice(0, shown));
  const changed = moves.slice(shown, step).flatMap((move) => applyMove(minefield, move));
  const [before, last] = [moves[shown - 1], moves[step - 1]];
  const isPlaying = origin !== undefined && step < moves.length;
  const untilNext = Math.ceil((times[step + 1] - playedMs) / speed);
  return {
    id,
    mode: game.mode,
    board: {
      size: sizeOf(game),
      cells: minefield.cells,
      status: minefield.status,
      clockMs: (last?.ms ?? 0) + (isPlaying ? playedMs - times[step] : 0),
      notes: last && new Map<number, Note>([[last.cell, "move"]]),
    },
    changed: typeof play === "number" ? [...new Set([...changed, before?.cell ?? [], last?.cell ?? []].flat())] : "all",
    lastMove: last,
    step,
    steps: moves.length,
    speed,
    playing: isPlaying
      ? { origin, nextFrameMs: Math.max(FASTEST_FRAME_MS, Math.min(untilNext, SLOWEST_FRAME_MS)) }
      : null,
  };
}
