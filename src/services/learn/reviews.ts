import type { StoredGame } from "../../db/play/games.ts";
import { logLength } from "../../db/play/move-log.ts";
import { unlessBusy } from "../../jobs/solver.ts";
import type { Judgement } from "../../rules/advice.ts";
import { requireLayout } from "../../rules/minefield.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame, finishedGame } from "../play/access.ts";
import { viewOf } from "../play/games.ts";
import type { GameView, Note } from "../play/visible.ts";
import type { Visitor } from "../players/visitors.ts";
import type { ReviewView } from "./visible.ts";

function judge({ solver }: Dependencies, address: string, game: StoredGame, from: number): Promise<Judgement[]> {
  return solver.runCached(address, `${game.publicId} ${from}`, "reviewLog", () => ({
    layout: requireLayout(game),
    log: game.log,
    safeStart: game.start !== null,
    from,
  }));
}

/** The judgement of the move that lost a game. Undefined if the solver is busy. */
export async function verdictOn(
  deps: Dependencies,
  address: string,
  { id, status, sealed, lastMove }: GameView,
): Promise<Judgement | undefined> {
  if (!id || status !== "lost" || sealed || lastMove?.action === "stop") return undefined;
  const game = existingGame(deps, id);
  return (await unlessBusy(judge(deps, address, game, logLength(game.log) - 1)))?.[0];
}

/** `move` counts the moves that opened something, from 1. Without it, the review is of the last. */
export async function reviewGame(deps: Dependencies, visitor: Visitor, id: string, move?: number): Promise<ReviewView> {
  const stored = finishedGame(deps, visitor, id);
  const game = viewOf(deps, stored, visitor);
  const judgements = await judge(deps, visitor.address, stored, 0);
  const chosen = (move ?? judgements.length) - 1;
  if (!judgements[chosen]) throw new Refusal("badField", "move", `1–${judgements.length}`);

  const { index, cell, safeCell } = judgements[chosen];
  const task = () => ({ layout: requireLayout(stored), log: stored.log, index });
  const { analysis, ...moment } = await deps.solver.runCached(visitor.address, `${id} ${index}`, "momentBefore", task);
  const isPromisedSafe = moment.status === "ready" && stored.start !== null;
  const chances = analysis.outcome === "solved" && !isPromisedSafe ? analysis.chances : undefined;
  const notes = new Map<number, Note>([[cell, "move"]]);
  if (safeCell !== null) notes.set(safeCell, "safe");
  return {
    game,
    judgements,
    chosen,
    board: { size: game.size, ...moment, notes, chances },
  };
}
