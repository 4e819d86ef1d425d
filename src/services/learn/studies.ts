import { setTimeout } from "node:timers/promises";
import { perDatabase } from "../../db/database.ts";
import { insertDrill, trimDrills } from "../../db/learn/drills.ts";
import { insertStudy, unstudiedGameIds } from "../../db/learn/studies.ts";
import { gameById, type StoredGame } from "../../db/play/games.ts";
import { traitsOf } from "../../rules/kind.ts";
import { LIMITS } from "../../rules/limits.ts";
import { requireLayout } from "../../rules/minefield.ts";
import { Refusal } from "../../rules/refusal.ts";
import { contestOfBoard } from "../../rules/scores.ts";
import type { Study } from "../../solver/study.ts";
import type { Dependencies } from "../dependencies.ts";
import { ROW_BYTES } from "../quota.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { Transaction } from "../write.ts";
import { write } from "../write.ts";

/** Reading or saving this much is about a millisecond's work. */
const [GAMES_AT_A_TIME, BYTES_AT_A_TIME] = [5, 32 * 1024];

/** The pass that is under way for each player. Their other requests wait for it, and start no second one. */
const passesOf = perDatabase(() => new Map<number, Promise<boolean>>());

/**
 * Has the solver judge those of the player's latest finished games that it has not judged yet. After a short wait this
 * returns, and the work goes on. Work that a busy solver or an error cuts short is taken up by the next call.
 */
export async function studyRecentGames(deps: Dependencies, visitor: Visitor): Promise<{ isComplete: boolean }> {
  const playerId = visitor.player?.id;
  if (playerId === undefined || unstudiedGameIds(deps.db, playerId).length === 0) return { isComplete: true };
  const waiting = new AbortController();
  const timeIsUp = setTimeout(LIMITS.studyWaitMs, false, { signal: waiting.signal });
  try {
    return { isComplete: await Promise.race([joinPass(deps, visitor, playerId), timeIsUp]) };
  } finally {
    waiting.abort();
  }
}

function joinPass(deps: Dependencies, visitor: Visitor, playerId: number): Promise<boolean> {
  const passes = passesOf(deps.db);
  const pass = passes.get(playerId) ?? studyAll(deps, visitor, playerId).finally(() => passes.delete(playerId));
  passes.set(playerId, pass);
  return pass;
}

/** Says whether it got through them all. It may fail when nobody waits for it any more, so it logs that itself. */
async function studyAll(deps: Dependencies, visitor: Visitor, playerId: number): Promise<boolean> {
  try {
    for (let batch = nextBatch(deps, playerId); batch.length > 0; batch = nextBatch(deps, playerId))
      await studyGames(deps, visitor, batch);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) deps.logFailure("studying games", error);
    return false;
  }
}

function nextBatch({ db }: Dependencies, playerId: number): StoredGame[] {
  const batch: StoredGame[] = [];
  let bytes = 0;
  for (const id of unstudiedGameIds(db, playerId).slice(0, GAMES_AT_A_TIME)) {
    const game = gameById(db, id);
    batch.push(game);
    bytes += game.log.length + game.cells.length;
    if (bytes >= BYTES_AT_A_TIME) break;
  }
  return batch;
}

/** Studies the first of some finished games, and as many of the rest as fit in one job of the solver. */
export async function studyGames(deps: Dependencies, visitor: Visitor, games: readonly StoredGame[]): Promise<void> {
  const task = games.map((game) => ({
    layout: requireLayout(game),
    log: game.log,
    safeStart: game.start !== null,
    isKnownBoard: game.unranked === "knownBoard",
  }));
  const studies = await deps.solver.run(visitor.address, "studyLogs", task);
  await write(deps, visitor, (tx) => {
    for (const [index, study] of studies.entries()) save(tx, games[index], study);
  });
}

function save({ db, charge }: Transaction, game: StoredGame, { drill, ...study }: Study): void {
  charge(ROW_BYTES);
  const ids = { gameId: game.id, playerId: game.playerId };
  const contest = traitsOf(game).contest === "level" ? (contestOfBoard(game, game.mode) ?? null) : null;
  const isNew = insertStudy(db, { ...ids, ...study, contest, won: game.status === "won", ms: game.elapsedMs });
  // A challenge never closes, so its drill could never be shown.
  if (!isNew || !drill || game.challenge !== null) return;
  insertDrill(db, { ...ids, ...drill, cells: Buffer.from(drill.cells), dueAt: 0 });
  trimDrills(db, game.playerId);
}
