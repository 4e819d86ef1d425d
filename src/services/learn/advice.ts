import type { StoredGame } from "../../db/play/games.ts";
import { logLength, readLog } from "../../db/play/move-log.ts";
import type { Hint, Judgement } from "../../rules/advice.ts";
import { replay, requireLayout } from "../../rules/minefield.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame, finishedGame } from "../play/access.ts";
import { viewOf } from "../play/games.ts";
import type { GameView, Note } from "../play/visible.ts";
import type { Visitor } from "../players/visitors.ts";
import type { ReviewView } from "./visible.ts";

/**
 * Adds the hint, if the player's last move asked for one. That move has been saved, and has made the game unranked.
 * The solver is given the view, so a hint cannot know more than the player does.
 */
export async function withHint<View extends GameView>({ solver }: Dependencies, game: View): Promise<View> {
  if (game.lastMove?.action !== "hint" || game.role !== "player") return game;
  const hint = await solver.runCached(`${game.id} ${game.version}`, "hintFor", () => ({
    ...game.size,
    cells: game.cells,
  }));
  return { ...game, hint, notes: notesOf(hint), chances: hint.kind === "guess" ? hint.chances : undefined };
}

function notesOf(hint: Hint): Map<number, Note> | undefined {
  if (!("cell" in hint)) return undefined;
  const notes = new Map<number, Note>(hint.numbers.map((number) => [number, "proof"]));
  if (hint.reason === "pair") notes.set(hint.numbers[1], "second");
  return notes.set(hint.cell, hint.kind === "mine" ? "mine" : "safe");
}

/** A game's own page shows even while the solver is busy. */
function unlessBusy<T>(advice: Promise<T>, otherwise: T): Promise<T> {
  return advice.catch((error) => {
    if (error instanceof Refusal && error.code === "solverBusy") return otherwise;
    throw error;
  });
}

export function withHintIfFree<View extends GameView>(deps: Dependencies, game: View): Promise<View> {
  return unlessBusy(withHint(deps, game), game);
}

function judge({ solver }: Dependencies, game: StoredGame, from: number): Promise<Judgement[]> {
  return solver.runCached(`${game.publicId} ${from}`, "review", () => ({
    layout: requireLayout(game),
    moves: readLog(game.log),
    safeStart: game.start !== null,
    from,
  }));
}

/** The judgement of the move that lost a game. */
async function verdictOn(deps: Dependencies, { id, status, sealed }: GameView): Promise<Judgement | undefined> {
  if (!id || status !== "lost" || sealed) return undefined;
  const game = existingGame(deps, id);
  return (await judge(deps, game, logLength(game.log) - 1))[0];
}

export function verdictIfFree(deps: Dependencies, game: GameView): Promise<Judgement | undefined> {
  return unlessBusy(verdictOn(deps, game), undefined);
}

/** `move` counts the moves that opened something, from 1. Without it, the review is of the last. */
export async function reviewGame(deps: Dependencies, visitor: Visitor, id: string, move?: number): Promise<ReviewView> {
  const stored = finishedGame(deps, visitor, id);
  const game = viewOf(deps, stored, "watcher");
  const judgements = await judge(deps, stored, 0);
  const chosen = (move ?? judgements.length) - 1;
  if (!judgements[chosen]) throw new Refusal("badField", "move", `1–${judgements.length}`);

  const { index, cell, safeCell } = judgements[chosen];
  const moves = readLog(stored.log);
  const { cells, status } = replay(stored, stored.layout, moves.slice(0, index));
  const isPromisedSafe = status === "ready" && stored.start !== null;
  const analysis = await deps.solver.runCached(`${id} ${index}`, "analyse", () => ({ ...game.size, cells }));
  const chances = analysis.outcome === "solved" && !isPromisedSafe ? analysis.chances : undefined;
  const notes = new Map<number, Note>([[cell, "move"]]);
  if (safeCell !== null) notes.set(safeCell, "safe");
  return {
    game,
    judgements,
    chosen,
    board: { size: game.size, cells, status, clockMs: moves[index].ms, notes, chances },
  };
}
