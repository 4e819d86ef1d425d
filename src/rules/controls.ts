// What a player's settings make of their moves.

import { type Cells, FLAG, isOpen } from "./cell.ts";
import { neighbours } from "./grid.ts";
import { type GameKind, traitsOf } from "./kind.ts";
import type { Unranked } from "./ranking.ts";
import type { Settings } from "./settings.ts";
import type { Size } from "./size.ts";

export interface Controls {
  readonly chordsByClick: boolean;
  readonly quickFlags: boolean;
  readonly noFlags: boolean;
}

export function controlsOf({ chord, quickFlags, noFlags }: Settings, game: { readonly kind: GameKind }): Controls {
  return {
    chordsByClick: chord === "click",
    quickFlags: quickFlags && !noFlags && traitsOf(game).allowsHelp,
    noFlags,
  };
}

/** Why a game is unranked once quick flags have been part of it. A custom game's time can count too, in a challenge. */
export function withQuickFlags(unranked: Unranked | null): Unranked {
  return unranked === null || unranked === "custom" ? "quickFlags" : unranked;
}

/** The cells that lack a flag beside an open number, if all its covered neighbours must be mines. */
export function quickFlagTargets(size: Size, cells: Cells, cell: number): number[] {
  const covered = neighbours(size, cell).filter((other) => !isOpen(cells[other]));
  return covered.length === cells[cell] ? covered.filter((other) => cells[other] !== FLAG) : [];
}

/** Whether a cell shows a number with just that many flags around it, be they right or wrong. */
export function hasItsFlags(size: Size, cells: Cells, cell: number): boolean {
  if (cells[cell] === 0 || !isOpen(cells[cell])) return false;
  return neighbours(size, cell).filter((other) => cells[other] === FLAG).length === cells[cell];
}
