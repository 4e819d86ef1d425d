import type { Result } from "../../rules/cell.ts";
import type { LoggedMove } from "../../rules/move.ts";
import type { ShownName } from "../../rules/name.ts";
import type { Mode } from "../../rules/size.ts";
import type { Imported } from "../games/visible.ts";
import type { BoardView } from "../play/visible.ts";

/** Whose game it was, when, and how it ended. */
export interface ReplayStory {
  readonly players: readonly ShownName[];
  /** Null if an imported file does not say. */
  readonly playedAt: number | null;
  readonly imported: Imported | undefined;
  readonly result: Result;
  readonly ms: number;
}

export interface ReplayView {
  readonly id: string;
  /** Whether it is on the owner's pages, where no game is sealed. */
  readonly isOwners: boolean;
  readonly mode: Mode;
  readonly board: BoardView;
  /** The cells that differ from the frame before. */
  readonly changed: readonly number[] | "all";
  readonly lastMove: LoggedMove | undefined;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  /** The place in the log of the move to come, counted from 1. Undefined after the last. */
  readonly nextMove: number | undefined;
  readonly story: ReplayStory;
  readonly step: number;
  readonly steps: number;
  readonly speed: number;
  readonly playing: { readonly origin: number; readonly nextFrameMs: number } | null;
}
