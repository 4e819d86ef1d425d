import { updatePlayer } from "../../db/visitors/players.ts";
import { FLAG } from "../../rules/cell.ts";
import {
  asksForGuess,
  isSolved,
  type LessonBoard,
  lessonBoardOf,
  movesLeft,
  playOn,
} from "../../rules/lesson-board.ts";
import { LESSON_STEPS } from "../../rules/lesson-steps.ts";
import { LESSON_SLUGS, type LessonSlug } from "../../rules/lessons.ts";
import { type Move, TOOLS, type Tool } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Note } from "../play/visible.ts";
import { earningBadges } from "../scores/badges.ts";
import { enrol, type Visitor } from "../visitors/visitors.ts";
import { write } from "../write.ts";
import { notesOf } from "./hints.ts";
import { bestGuesses, playUntilSlip, surveyOf } from "./lesson-moves.ts";
import type { LessonPlace, LessonView, Slip } from "./visible.ts";

export function lessonsDone({ player }: Visitor): readonly LessonSlug[] {
  return player?.settings.lessons ?? [];
}

/** The board as its page shows it. The page says what was played, and a false list spoils only its own lesson. */
export function boardAt({ slug, step, played }: LessonPlace): LessonBoard {
  const steps = LESSON_STEPS[slug];
  if (step < 1 || step > steps.length) throw new Refusal("badField", { field: "step", expected: `1–${steps.length}` });
  const board = lessonBoardOf(steps[step - 1]);
  for (const move of played) playOn(board, move);
  return board;
}

/** The move to point at. After a slip on a cell that the step asks for, it is the right move on that cell. */
function nextMove(board: LessonBoard, slip: Slip | undefined): Move {
  if (asksForGuess(board)) return { action: "open", cell: bestGuesses(surveyOf(board))[0] };
  const left = movesLeft(board);
  return left.find(({ cell }) => slip?.kind === "disproved" && cell === slip.cell) ?? left[0];
}

function guidingNotes(board: LessonBoard, slip: Slip | undefined, next: Move): Map<number, Note> {
  const notes = slip?.certainty
    ? notesOf(slip.certainty)
    : new Map<number, Note>(board.toLookAt.map((cell) => [cell, "proof"]));
  // A mark that says why a move was wrong stays, and the hand goes on top of it.
  return notes.set(next.cell, next.cell === slip?.certainty?.cell ? (notes.get(next.cell) ?? "move") : "move");
}

function toolFor({ action }: Move): Tool | undefined {
  return TOOLS.find((tool) => tool === action);
}

/** A step after `moves`, which are judged. This stores nothing. */
export function showLesson(place: LessonPlace, moves: readonly Move[]): LessonView {
  const board = boardAt(place);
  const leftBefore = movesLeft(board).length;
  const slip = playUntilSlip(board, moves);
  const steps = LESSON_STEPS[place.slug];
  const { isGuided = false } = steps[place.step - 1];
  const solved = isSolved(board);
  const next = !solved && (isGuided || slip) ? nextMove(board, slip) : undefined;
  const notes = next && guidingNotes(board, slip, next);
  const showsChances = slip?.kind === "unsure" || (next !== undefined && asksForGuess(board));
  return {
    ...place,
    played: board.played,
    steps: steps.length,
    isSolved: solved,
    hasAdvanced: movesLeft(board).length < leftBefore,
    hasFlagged: moves.some(({ action, cell }) => action === "flag" && board.cells[cell] === FLAG),
    slip,
    // The first lesson has yet to speak of setting flags.
    tools: place.slug === LESSON_SLUGS[0] ? ["open"] : TOOLS,
    toolNeeded: next && toolFor(next),
    handOn: next && notes?.get(next.cell),
    board: {
      size: sizeOf(board.layout),
      cells: board.cells,
      status: solved && board.status === "playing" ? "won" : board.status,
      clockMs: 0,
      notes,
      chances: showsChances ? surveyOf(board).chances : undefined,
    },
  };
}

/** Like `showLesson`, but solving a lesson's last step is kept. */
export async function playLesson(
  deps: Dependencies,
  visitor: Visitor,
  place: LessonPlace,
  moves: readonly Move[],
): Promise<LessonView> {
  const lesson = showLesson(place, moves);
  if (!lesson.isSolved || lesson.step < lesson.steps || lessonsDone(visitor).includes(lesson.slug)) return lesson;
  const badges = await write(deps, visitor, (tx) => {
    const { id, settings } = enrol(tx, visitor);
    const lessons = [...new Set(settings.lessons).add(lesson.slug)];
    return earningBadges(tx, id, null, () => updatePlayer(tx.db, id, { settings: { ...settings, lessons } }));
  });
  return { ...lesson, badges };
}
