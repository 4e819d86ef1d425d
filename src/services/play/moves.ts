// The path of a move: authorise, rules, save, publish. The route parses before it, and renders after it.

import { inJointCommit } from "../../db/joint-commit.ts";
import type { StoredGame, UnsavedGame } from "../../db/play/games.ts";
import { lastMove } from "../../db/play/move-log.ts";
import { playTurn } from "../../rules/game.ts";
import { traitsOf } from "../../rules/kind.ts";
import { isClick } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../players/visitors.ts";
import { refreshed } from "../players/visitors.ts";
import { existingGame, seatOf } from "./access.ts";
import { changeBetween } from "./change.ts";
import type { Draft } from "./drafts.ts";
import { gameOfDraft, isShownByDraft } from "./drafts.ts";
import { viewOf } from "./games.ts";
import type { Input } from "./input.ts";
import { isUpToDate, newMovesOf } from "./input.ts";
import type { Need, Prepared } from "./prepare.ts";
import { hintNeeded, prepare, withLayout } from "./prepare.ts";
import { saveTurn } from "./save.ts";
import type { Change, SavedGameView } from "./visible.ts";

export interface MoveRequest {
  readonly visitor: Visitor;
  /** The game's id, or a draft if the page has not learnt an id yet. */
  readonly target: string | Draft;
  readonly input: Input;
}

export interface Played {
  readonly game: SavedGameView;
  readonly seat: number;
  readonly change: Change;
  /** The cells that were pressed. The page may have marked them ahead of the answer, so they are sent back. */
  readonly touched: readonly number[];
  /** Whether the group has moved on, the one attempt began on another page, or the day changed. Nothing is played then. */
  readonly isElsewhere: boolean;
}

/** A request may need a layout and then a hint, and again if someone else moves while it waits for them. */
const MOST_TRIES = 6;

/** Plays a request's moves, all or none. */
export async function playMoves(deps: Dependencies, request: MoveRequest): Promise<Played> {
  let prepared: Prepared = {};
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const outcome = await inJointCommit(deps.db, () => tryMoves(deps, request, prepared));
    if (!("need" in outcome)) {
      deps.gameChanges.emit("change", outcome.game.id, outcome.touched);
      return outcome;
    }
    prepared = { ...prepared, ...(await prepare(deps, request.visitor.address, outcome)) };
  }
  throw new Refusal("solverBusy");
}

/** Runs inside a transaction, and writes nothing before `saveTurn`. */
function tryMoves(deps: Dependencies, request: MoveRequest, prepared: Prepared): Played | Need {
  const { input } = request;
  const visitor = refreshed(deps, request.visitor);
  const { game: before, seat, isElsewhere } = authorise(deps, { ...request, visitor });

  const { moves, receipts } = isElsewhere
    ? { moves: [], receipts: before.receipts }
    : newMovesOf(deps.db, input, before, visitor.settings);
  const laid = withLayout(deps, before, moves, prepared);
  if ("need" in laid) return laid;
  const isAlone = isUpToDate(input, before) && traitsOf(before).seats !== "many";
  const turn = playTurn(laid, { moves, seat, isAlone, now: deps.gameClock.read() });
  const need = hintNeeded(before, turn, prepared);
  if (need) return need;

  const saved = deps.quota.charge(visitor, () => saveTurn(deps, visitor, { ...laid, receipts }, turn));

  const game = viewOf(deps, saved, refreshed(deps, visitor));
  const touched = moves.filter(isClick).map(({ cell }) => cell);
  const { cells, status, unranked } = before;
  const change = changeBetween({ cells, status, unranked, lastMove: lastMove(before.log) }, game, touched);
  // If someone else may have moved, we cannot tell which cells the page lacks.
  return { game, seat, touched, isElsewhere, change: isAlone ? change : { ...change, cells: "all" } };
}

type Authorised = Pick<Played, "seat" | "isElsewhere"> & { readonly game: StoredGame | UnsavedGame };

/** Finds the game and the visitor's seat in it. A draft is only another way to name a game. */
function authorise(deps: Dependencies, { visitor, target, input }: MoveRequest): Authorised {
  const isDraft = typeof target !== "string";
  const game = isDraft ? gameOfDraft(deps, visitor, target, input.version) : existingGame(deps, target);
  const seat = game.id === null ? 0 : seatOf(deps, game, visitor);
  if (seat === undefined) throw new Refusal("notYourGame");
  return { game, seat, isElsewhere: game.nextId !== null || (isDraft && !isShownByDraft(game, visitor, target)) };
}
