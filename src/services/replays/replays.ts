import type { StoredGame } from "../../db/play/games.ts";
import { lastMove, logLength } from "../../db/play/move-encoding.ts";
import { findImport } from "../../db/replays.ts";
import { film, frameOf, STEPS_PER_REEL } from "../../jobs/recordings.ts";
import { resultOf } from "../../rules/cell.ts";
import { difficultyOf } from "../../rules/figures.ts";
import { isShared } from "../../rules/kind.ts";
import { requireLayout } from "../../rules/minefield.ts";
import { isStop } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sizeOf } from "../../rules/size.ts";
import { existingScore } from "../admin/moderation.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame, finishedGame } from "../games/access.ts";
import { seatsAt } from "../games/seats.ts";
import type { Note } from "../play/visible.ts";
import { playerNameOf } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { ReplayStory, ReplayView } from "./visible.ts";

/** Frames come at least this often, to move the clock, and no more often than the second. */
const [SLOWEST_FRAME_MS, FASTEST_FRAME_MS] = [1000, 40];

export interface ReplayRequest {
  /** How many moves have been played. While playing, how many the page shows. */
  readonly step: number;
  readonly speed: number;
  /** "start" begins to play. A number continues: it is the instant at which playback would have been at its start. */
  readonly play?: "start" | number;
}

function storyOf({ db }: Dependencies, { player }: Visitor, game: StoredGame): ReplayStory {
  const imported = findImport(db, game.id);

  // A board played together is all its players'.
  const names = isShared(game) ? seatsAt(db, game).map(({ name }) => name) : [];
  return {
    players: names.length > 0 ? names : [playerNameOf(db, player?.id, game)],
    playedAt: imported ? imported.playedAt : game.movedAt,
    imported,
    result: resultOf({ status: game.status, isStopped: isStop(lastMove(game.log)) }),
    ms: game.elapsedMs,
  };
}

/**
 * One frame of a replay, rebuilt from the log by the rules that played it. Playback goes by the server's clock and
 * not by counting frames, so a slow link skips frames and never falls behind.
 */
async function frameOfGame(
  deps: Dependencies,
  visitor: Visitor,
  game: StoredGame,
  request: ReplayRequest,
): Promise<Omit<ReplayView, "isOwners">> {
  const id = game.publicId;
  const task = { layout: requireLayout(game), log: game.log };
  // An ordinary game is one reel, which is quicker to make than to ask for.
  const isShort = logLength(game.log) <= STEPS_PER_REEL;
  const whole = isShort ? film(task) : await deps.solver.runCached(visitor.address, id, "film", () => task);
  const [{ times }, now] = [whole, deps.now()];
  const steps = times.length - 1;
  if (request.step > steps) throw new Refusal("badField", { field: "step", expected: `0–${steps}` });
  const { speed, play } = request;
  const shown = play === "start" && request.step === steps ? 0 : request.step;
  const origin = play === "start" ? Math.floor(now - times[shown] / speed) : play;
  const playedMs = origin === undefined ? times[shown] : Math.max(times[shown], (now - origin) * speed);
  const step = origin === undefined ? shown : times.findLastIndex((due) => due <= playedMs);

  const before = frameOf(whole, task.layout, shown);
  const { cells, status, last } = step === shown ? before : frameOf(whole, task.layout, step);
  const changed: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== before.cells[cell] || cell === before.last?.cell || cell === last?.cell) changed.push(cell);
  }
  const { bbbv, solvedBbbv } = difficultyOf(task.layout, cells);
  const isPlaying = origin !== undefined && step < steps;
  const untilNext = Math.ceil((times[step + 1] - playedMs) / speed);
  return {
    id,
    mode: game.mode,
    board: {
      size: sizeOf(game),
      cells,
      status,
      clockMs: (last?.ms ?? 0) + (isPlaying ? playedMs - times[step] : 0),
      notes: last && new Map<number, Note>([[last.cell, "move"]]),
    },
    changed: typeof play === "number" ? changed : "all",
    lastMove: last,
    bbbv,
    solvedBbbv,
    nextMove: whole.places[step],
    story: storyOf(deps, visitor, game),
    step,
    steps,
    speed,
    playing: isPlaying
      ? { origin, nextFrameMs: Math.max(FASTEST_FRAME_MS, Math.min(untilNext, SLOWEST_FRAME_MS)) }
      : null,
  };
}

export async function replayFrame(
  deps: Dependencies,
  visitor: Visitor,
  id: string,
  request: ReplayRequest,
): Promise<ReplayView> {
  return { ...(await frameOfGame(deps, visitor, finishedGame(deps, visitor, id), request)), isOwners: false };
}

/** For the site's owner, who may watch any game that has a score, even while its board is sealed. */
export async function scoredReplayFrame(
  deps: Dependencies,
  visitor: Visitor,
  id: string,
  request: ReplayRequest,
): Promise<ReplayView> {
  existingScore(deps.db, id);
  return { ...(await frameOfGame(deps, visitor, existingGame(deps, id), request)), isOwners: true };
}
