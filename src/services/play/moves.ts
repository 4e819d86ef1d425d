// Playing moves, the same for every kind of game. The caller decides whether they may be played, and what follows from them.

import type { StoredGame, UnsavedGame } from "../../db/play/games.ts";
import { findSeat, seatsOf } from "../../db/play/seats.ts";
import { controlsOf } from "../../rules/controls.ts";
import type { SentMove } from "../../rules/game.ts";
import { playBatch } from "../../rules/game.ts";
import { isShared, traitsOf } from "../../rules/kind.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { Transaction } from "../write.ts";
import { changeForPage } from "./change.ts";
import { cellsPressed, type Input, isUpToDate, newMovesOf } from "./input.ts";
import type { Need, Prepared } from "./prepare.ts";
import { hintNeeded, isNeed, withLayout } from "./prepare.ts";
import type { Saved } from "./save.ts";
import { saveBatch } from "./save.ts";
import type { Change } from "./visible.ts";

/** What a request asks of a game. */
export interface Request {
  readonly game: StoredGame | UnsavedGame;
  readonly visitor: Visitor;
  readonly input: Input;
}

/** A request from someone who has a seat, with those of its moves that the game has not had yet. */
export interface Authorised extends Request {
  readonly seat: number;
  readonly moves: readonly SentMove[];
  readonly receipts: string;
}

export interface Played extends Saved {
  /** What the page that sent the moves lacks. */
  readonly change: Change;
  /** The cells that were pressed. The page may have marked them ahead of the answer, so they are sent back. */
  readonly touched: Change["cells"];
}

/** The seat that the visitor plays from, or undefined for a watcher. */
export function seatOf({ db }: Dependencies, game: StoredGame, { player }: Visitor): number | undefined {
  if (isShared(game)) return player && findSeat(db, game.id, player.id);
  return game.playerId === player?.id && traitsOf(game).seats !== "none" ? 0 : undefined;
}

export function authorise(deps: Dependencies, { game, visitor, input }: Request): Authorised {
  const seat = game.id === null ? 0 : seatOf(deps, game, visitor);
  if (seat === undefined) {
    const hasLeft = seatsOf(deps.db, game.id ?? 0).some(({ playerId }) => playerId === visitor.player?.id);
    throw new Refusal(hasLeft ? "leftRoom" : "notYourGame");
  }
  const { moves, receipts } = newMovesOf(deps.db, input, game, visitor.settings);
  return { game, visitor, input, seat, moves, receipts };
}

/** Plays the moves, saves them and publishes, all or none. If it needs the solver, it says so and writes nothing. */
export function tryMoves(tx: Transaction, request: Authorised, prepared: Prepared): Played | Need {
  const { game: before, visitor, input, seat, moves, receipts } = request;
  const laid = withLayout(tx, before, moves, prepared);
  if (isNeed(laid)) return laid;
  const isAlone = isUpToDate(input, before) && !isShared(before);
  const { forgivesMines } = traitsOf(before);
  const controls = controlsOf(visitor.settings, before);
  const result = playBatch(laid, { moves, seat, isAlone, controls, forgivesMines, now: tx.gameClock.read() });
  const need = hintNeeded(before, result, prepared);
  if (need) return need;

  const saved = saveBatch(tx, visitor, laid, result, receipts);
  const touched = cellsPressed(input);
  tx.publish(saved.game.publicId, touched);
  return { ...saved, touched, change: changeForPage(tx.db, { before, after: saved.game, touched }, input) };
}

/** In place of `Played`: nothing was played, because the page is out of date and must go to this path. */
export interface Elsewhere {
  readonly onward: string;
}
