import type { Judgement } from "../../rules/advice.ts";
import type { BoardView, GameView } from "../play/visible.ts";

export interface ReviewView {
  readonly game: GameView;
  readonly judgements: readonly Judgement[];
  /** The judgement on show, counted from 0, and the board as it stood before that move. */
  readonly chosen: number;
  readonly board: BoardView;
}
