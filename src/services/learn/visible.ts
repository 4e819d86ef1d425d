import type { Certainty, Explanation, Hesitation, Judgement, Timing } from "../../rules/advice.ts";
import type { Badge } from "../../rules/badges.ts";
import type { DrillCause, Marking, StreakPlace } from "../../rules/drills.ts";
import type { LessonSlug } from "../../rules/lessons.ts";
import type { Move, Tool } from "../../rules/move.ts";
import type { ShownName } from "../../rules/name.ts";
import type { GameView } from "../games/visible.ts";
import type { BoardView, Note } from "../play/visible.ts";

export interface ReviewView {
  readonly game: GameView;
  readonly judgements: readonly Judgement[];
  /** Of a game by one player. */
  readonly timing: Timing | null;
  /** The judgement on show, counted from 0. If none is, the one that comes before what is on show, or -1. */
  readonly chosen: number;
  readonly board: BoardView;
  readonly shown:
    | { readonly kind: "move"; readonly explanation: Explanation }
    | { readonly kind: "wait"; readonly hesitation: Hesitation }
    | { readonly kind: "time" };
}

/** Where a player is in a lesson. The page holds all of it. */
export interface LessonPlace {
  readonly slug: LessonSlug;
  /** Counted from 1. */
  readonly step: number;
  readonly played: readonly Move[];
}

/** A move that a lesson turned down. One that was "disproved" comes with the proof. */
export interface Slip {
  readonly kind: "disproved" | "unsure" | "risky" | "flagged" | "flagsFirst" | "alreadyOpen" | "unasked";
  readonly cell: number;
  readonly certainty?: Certainty;
}

export interface LessonView extends LessonPlace {
  readonly steps: number;
  readonly board: BoardView;
  readonly isSolved: boolean;
  /** Whether the last move did a part of what the step asks. */
  readonly hasAdvanced: boolean;
  /** Whether it flagged a mine, asked for or not. */
  readonly hasFlagged: boolean;
  readonly slip?: Slip;
  readonly tools: readonly Tool[];
  /** The tool for the move that is pointed at. */
  readonly toolNeeded?: Tool;
  /** The note on the cell that is pointed at, which no other cell has. */
  readonly handOn?: Note;
  /** Those that finishing it has just earned. */
  readonly badges?: readonly Badge[];
}

/** Names one showing of a drill: of the one from a game, or of a generated one. */
export type DrillKey = { readonly game: string; readonly showing: number } | { readonly seed: number };

export interface DrillView {
  readonly key: DrillKey;
  readonly board: BoardView;
  readonly cause: DrillCause | "generated";
  /** Who played it, if it is from an imported game. */
  readonly playedBy?: ShownName;
  /** The lesson that the marking's reason needs, if the player has yet to do it. The reason is then left out. */
  readonly laterLesson?: LessonSlug;
  readonly lesson: LessonSlug;
  /** Why this is not the drill that was asked for, or not one of the player's own. */
  readonly notice?: "noDrill" | "contested" | "studying";
  /** Of the last tap. */
  readonly marking?: Marking;
  readonly willReturn?: boolean;
}

export interface PuzzleStreakView {
  readonly place: StreakPlace;
  readonly board: BoardView;
  readonly lesson: LessonSlug;
  /** These count this puzzle, once it is solved. */
  readonly run: number;
  readonly best: number;
  readonly marking?: Marking;
  /** After a miss, a cell that was safe. */
  readonly answer?: Certainty;
}
