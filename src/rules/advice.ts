// What the solver tells a player. All of it follows from what they can see.

import type { Cells } from "./cell.ts";
import type { LessonSlug } from "./lessons.ts";

/** Why a cell is certain, simplest first: by one number, by two, by the mine counter alone, by several, or by all. */
export type Reason = "single" | "pair" | "counter" | "several" | "everything";

export interface Certainty {
  readonly kind: "safe" | "mine" | "wrongFlag";
  readonly cell: number;
  readonly reason: Reason;
  /** The open cells that prove it. */
  readonly numbers: readonly number[];
  /** For a pair: how many mines each of the two still lacks. */
  readonly needs: readonly number[];
  /** The flags that it takes for mines. The solver has proved each. */
  readonly provedFlags: readonly number[];
  /** The other flags that its numbers touch. It takes them for covered cells. */
  readonly unprovedFlags: readonly number[];
}

export type Hint =
  Certainty | { readonly kind: "guess"; readonly chances: Float64Array } | { readonly kind: "tooComplex" };

/** The hint for any player, and the one for a player who sets no flags. */
export type Hints = Readonly<Record<"any" | "withoutFlags", Hint>>;

/** A forced guess was among the best there were. A poor one was forced too, but some cell was clearly less risky. */
export const VERDICTS = ["safe", "forcedGuess", "poorGuess", "needlessGuess", "provableMine", "tooComplex"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The solver's view of one move that opened something. */
export interface Judgement {
  /** The move's place in the game's log. */
  readonly index: number;
  /** The cell that was opened. For a chord, the riskiest of those it opened. */
  readonly cell: number;
  readonly isChord: boolean;
  readonly verdict: Verdict;
  /** The chance that the move would hit a mine. Null when too complex. */
  readonly risk: number | null;
  /** A cell that was provably safe, if the move was not. If there is a choice, one that the move left covered. */
  readonly safeCell: number | null;
  /** For a guess, the risk of the best cell there was. */
  readonly leastRisk: number | null;
}

/** A move that was not safe, told on the board. It gives one proof at most, so that the marks read only one way. */
export interface Explanation {
  /** The cell that was pressed: for a chord, its number. */
  readonly move: number;
  /** The mines that it hit, and the wrong flags that led a chord to them. */
  readonly hit: readonly number[];
  readonly wrongFlags: readonly number[];
  /** A cell that was provably safe, and whether the move opened it along with others. */
  readonly safeCell: number | null;
  readonly openedSafeCell: boolean;
  /** Why the move had to lose, or else why `safeCell` was safe. */
  readonly proof?: Certainty | Clash;
  /** The cells beside the proof's numbers that were covered then, and that the move uncovered. */
  readonly uncovered: readonly number[];
}

/** Why a chord's flags cannot all be mines, though no one of them is provably wrong. */
export interface Clash {
  readonly kind: "clash";
  readonly numbers: readonly number[];
  readonly usesCounter: boolean;
}

/** The time that led up to the move at `index` of the log. */
export interface Wait {
  readonly index: number;
  readonly ms: number;
}

/** A long wait, with the board as it stood. The move on `cell` ended it. */
export interface Hesitation extends Wait {
  readonly cell: number;
  readonly cells: Cells;
  readonly clockMs: number;
  readonly isGuess: boolean;
  /** Why that move was right. After a guess, why some other cell was safe, if one was. */
  readonly certainty: Certainty | undefined;
  /** Null if it was too complex. */
  readonly lesson: LessonSlug | null;
}

/** The cell of each click that did nothing for the win. */
export interface Waste {
  /** Those that changed nothing. */
  readonly idle: readonly number[];
  /** Those on a mine, in a race. */
  readonly slips: readonly number[];
  /** The marks, apart from each flag that a chord then used. */
  readonly marks: readonly number[];
}

/** Where a win's time went. */
export interface Timing {
  readonly msAround: Uint32Array;
  readonly hesitations: readonly Hesitation[];
  /** The wait at each of the board's stops that the player got past, in the order of play. */
  readonly stops: readonly Hesitation[];
  readonly waste: Waste;
}
