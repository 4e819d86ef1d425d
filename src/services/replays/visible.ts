import type { Move } from "../../rules/move.ts";
import type { Mode } from "../../rules/size.ts";
import type { BoardView } from "../play/visible.ts";

export interface ReplayView {
  readonly id: string;
  /** Whether it is on the owner's pages, where no game is sealed. */
  readonly isOwners: boolean;
  readonly mode: Mode;
  readonly board: BoardView;
  /** The cells that differ from the frame before. */
  readonly changed: readonly number[] | "all";
  readonly lastMove: Move | undefined;
  readonly step: number;
  readonly steps: number;
  readonly speed: number;
  readonly playing: { readonly origin: number; readonly nextFrameMs: number } | null;
}
