import { findStreak, type StoredStreak, saveStreak } from "../../db/learn/streaks.ts";
import type { Cells } from "../../rules/cell.ts";
import type { Puzzle, StreakPlace } from "../../rules/drills.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { askForHint } from "../play/prepare.ts";
import type { Note } from "../play/visible.ts";
import { enrol, type Visitor } from "../visitors/visitors.ts";
import { write } from "../write.ts";
import { SEEDS } from "./drills.ts";
import { notesOf } from "./hints.ts";
import type { PuzzleStreakView } from "./visible.ts";

function puzzleAt({ solver }: Dependencies, { address }: Visitor, { seed, solved }: StreakPlace): Promise<Puzzle> {
  return solver.runCached(address, `${seed} ${solved}`, "streakPuzzleOfSeed", () => ({ seed, solved }));
}

function viewOf({ seed, solved }: StreakPlace, puzzle: Puzzle, best = 0): PuzzleStreakView {
  const board = { size: sizeOf(puzzle), cells: puzzle.cells, status: "playing", clockMs: 0 } as const;
  return { place: { seed, solved }, board, lesson: puzzle.lesson, run: solved, best };
}

/** Whether a tap there counts: it goes on with the run that is under way, or begins one when none is. */
function isNext(streak: StoredStreak | undefined, { seed, solved }: StreakPlace): boolean {
  if (streak?.missed === null) return streak.seed === seed && streak.solved === solved;
  return solved === 0 && seed !== streak?.seed;
}

/** The next puzzle of the run that is under way, or the first of a new one. This stores nothing. */
export async function showStreak(deps: Dependencies, visitor: Visitor): Promise<PuzzleStreakView> {
  const streak = visitor.player && findStreak(deps.db, visitor.player.id);
  const place = streak?.missed === null ? streak : { seed: deps.random(SEEDS), solved: 0 };
  return viewOf(place, await puzzleAt(deps, visitor, place), streak?.best);
}

/**
 * Marks a puzzle's first tap, which `tapOn` reads from the request. A miss that is sent again is explained again.
 * Undefined if the run has moved on from that puzzle, as in another tab.
 */
export async function answerStreak(
  deps: Dependencies,
  visitor: Visitor,
  place: StreakPlace,
  tapOn: (cells: Cells) => number | undefined,
): Promise<PuzzleStreakView | undefined> {
  const before = visitor.player && findStreak(deps.db, visitor.player.id);
  const missed = before?.seed === place.seed && before.solved === place.solved ? before.missed : null;
  if (missed === null && !isNext(before, place)) return undefined;
  const puzzle = await puzzleAt(deps, visitor, place);
  const tap = missed ?? tapOn(puzzle.cells);
  if (tap === undefined) return viewOf(place, puzzle, before?.best);

  const marking = await deps.solver.run(visitor.address, "markTaps", { puzzle, taps: [tap] });
  const isRight = marking.kind === "safe";
  const run = place.solved + Number(isRight);
  const best = Math.max(before?.best ?? 0, run);
  const isCounted = await write(deps, visitor, (tx) => {
    const { id: playerId } = enrol(tx, visitor);
    if (!isNext(findStreak(tx.db, playerId), place)) return missed !== null;
    saveStreak(tx.db, { playerId, seed: place.seed, solved: run, missed: isRight ? null : tap, best });
    return true;
  });
  if (!isCounted) return undefined;

  const view = { ...viewOf(place, puzzle, best), run, marking };
  if (marking.kind === "safe") return { ...view, board: { ...view.board, status: "won", notes: notesOf(marking) } };
  const { any: hint } = await askForHint(deps, visitor.address, view.board);
  const answer = "cell" in hint ? hint : undefined;
  const notes = new Map<number, Note>(answer && notesOf(answer)).set(tap, "move");
  return { ...view, answer, board: { ...view.board, status: "lost", notes } };
}
