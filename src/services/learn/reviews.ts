import type { StoredGame } from "../../db/play/games.ts";
import { logLength } from "../../db/play/move-encoding.ts";
import type { momentBefore } from "../../jobs/recordings.ts";
import { unlessBusy } from "../../jobs/solver.ts";
import type { Explanation, Hesitation, Judgement, Timing } from "../../rules/advice.ts";
import { requireLayout } from "../../rules/minefield.ts";
import { isStop } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame, finishedGame, isContested } from "../games/access.ts";
import { viewOf } from "../games/view.ts";
import type { GameView } from "../games/visible.ts";
import type { Note, Sign } from "../play/visible.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { notesOf } from "./hints.ts";
import type { ReviewView } from "./visible.ts";

function judge({ solver }: Dependencies, address: string, game: StoredGame, from: number): Promise<Judgement[]> {
  return solver.runCached(address, `${game.publicId} ${from}`, "reviewLog", () => ({
    layout: requireLayout(game),
    log: game.log,
    safeStart: game.start !== null,
    from,
  }));
}

function momentOf(
  { solver }: Dependencies,
  address: string,
  game: StoredGame,
  index: number,
): Promise<ReturnType<typeof momentBefore>> {
  const task = () => ({ layout: requireLayout(game), log: game.log, index });
  return solver.runCached(address, `${game.publicId} ${index}`, "momentBefore", task);
}

/** Where two signs fall on one cell, the later is the one that matters more. */
function notesOfMove({ move, hit, wrongFlags, safeCell, proof, uncovered }: Explanation): Map<number, Note> {
  const signs = new Map<number, Sign>(uncovered.map((cell) => [cell, "uncovered"]));
  if (proof?.kind === "clash") for (const number of proof.numbers) signs.set(number, "proof");
  else if (proof) for (const [cell, sign] of notesOf(proof)) signs.set(cell, sign);
  for (const cell of hit) signs.set(cell, "hit");
  for (const cell of wrongFlags) signs.set(cell, "wrong");
  if (safeCell !== null && !wrongFlags.includes(safeCell)) signs.set(safeCell, "safe");
  const under = signs.get(move);
  return new Map<number, Note>(signs).set(move, under === "proof" || under === "second" ? `${under} move` : "move");
}

/** Whether a losing move gives the visitor a drill that they may see now. */
async function hasDrillFor(deps: Dependencies, visitor: Visitor, game: StoredGame, loss: Judgement): Promise<boolean> {
  if (loss.safeCell === null || game.playerId !== visitor.player?.id || isContested(deps, game)) return false;
  const task = () => ({ layout: requireLayout(game), log: game.log, loss });
  return deps.solver.runCached(visitor.address, game.publicId, "hasDrillAt", task);
}

/** A lost game with its last move explained on the board, and judged. If the solver is busy, the game as it was. */
export async function withVerdict<View extends GameView>(
  deps: Dependencies,
  visitor: Visitor,
  game: View,
): Promise<{ game: View; verdict?: Judgement }> {
  const { address } = visitor;
  if (!game.id || game.status !== "lost" || game.sealed || isStop(game.lastMove)) return { game };
  const stored = existingGame(deps, game.id);
  const index = logLength(stored.log) - 1;
  const verdict = (await unlessBusy(judge(deps, address, stored, index)))?.[0];
  const moment = verdict && (await unlessBusy(momentOf(deps, address, stored, index)));
  if (!verdict || !moment) return { game };
  const { explanation } = moment;
  const hasDrill = game.lastMove?.seat === 0 && (await unlessBusy(hasDrillFor(deps, visitor, stored, verdict)));
  return {
    game: { ...game, explanation, hasDrill, notes: notesOfMove(explanation), focus: explanation.hit[0] },
    verdict,
  };
}

type Scene = Pick<ReviewView, "chosen" | "board" | "shown">;

async function moveScene(
  deps: Dependencies,
  { address }: Visitor,
  game: StoredGame,
  judgements: readonly Judgement[],
  move = judgements.length,
): Promise<Scene> {
  const chosen = move - 1;
  if (!judgements[chosen]) throw new Refusal("badField", { field: "move", expected: `1–${judgements.length}` });
  const { explanation, chances, ...moment } = await momentOf(deps, address, game, judgements[chosen].index);
  const isPromisedSafe = moment.status === "ready" && game.start !== null;
  // The board is shown as it stood, so nothing on it has been uncovered yet.
  const notes = notesOfMove({ ...explanation, uncovered: [] });
  const focus = explanation.move;
  const board = { size: sizeOf(game), ...moment, notes, focus, chances: isPromisedSafe ? undefined : chances };
  return { chosen, board, shown: { kind: "move", explanation } };
}

function waitScene(game: StoredGame, judgements: readonly Judgement[], hesitation: Hesitation): Scene {
  const { index, cell, cells, clockMs, certainty, isGuess } = hesitation;
  const notes = new Map<number, Note>(certainty && notesOf(certainty));
  if ((isGuess || !certainty) && !notes.has(cell)) notes.set(cell, "move");
  return {
    chosen: judgements.findLastIndex((each) => each.index < index),
    board: { size: sizeOf(game), cells, status: "playing", clockMs, notes, focus: certainty?.cell ?? cell },
    shown: { kind: "wait", hesitation },
  };
}

function timeScene(game: StoredGame, { msAround, waste }: Timing): Scene {
  const notes = new Map<number, Note>(
    Object.values(waste)
      .flat()
      .map((cell) => [cell, "wasted"]),
  );
  // The darkest shade begins short of the very longest, or one long wait would wash out all the others.
  const spent = msAround.filter((ms) => ms > 0).sort();
  const heat = { ms: msAround, darkestMs: spent[Math.floor(spent.length * 0.95)] ?? 1 };
  // A won board is gilded, which would hide the shading.
  const board = { size: sizeOf(game), cells: game.cells, status: "playing", clockMs: game.elapsedMs } as const;
  return { chosen: -1, board: { ...board, notes, heat }, shown: { kind: "time" } };
}

/**
 * `move` counts the moves that opened something, `wait` the longest waits, and `stop` the stops, each from 1. With none of
 * them, a win's review is of its time, and any other of its last move.
 */
export async function reviewGame(
  deps: Dependencies,
  visitor: Visitor,
  id: string,
  { move, wait = 0, stop = 0 }: Partial<Record<"move" | "wait" | "stop", number>>,
): Promise<ReviewView> {
  const game = finishedGame(deps, visitor, id);
  const judgements = await judge(deps, visitor.address, game, 0);
  const task = () => ({ layout: requireLayout(game), log: game.log });
  const timing = await deps.solver.runCached(visitor.address, id, "timeLog", task);
  const review = { game: viewOf(deps, game, visitor), judgements, timing };
  const hesitation = timing?.stops[stop - 1] ?? timing?.hesitations[wait - 1];
  if (move === undefined && hesitation) return { ...review, ...waitScene(game, judgements, hesitation) };
  if (move === undefined && timing && game.status === "won") return { ...review, ...timeScene(game, timing) };
  return { ...review, ...(await moveScene(deps, visitor, game, judgements, move)) };
}
