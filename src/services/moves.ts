// The path of a move: authorise, write, publish. The route parses before it, and renders after it.

import { findChallenge } from "../db/challenges.ts";
import { countCells } from "../db/play/games.ts";
import { DAILY_SIZE } from "../rules/daily.ts";
import { traitsOf } from "../rules/kind.ts";
import type { Shape } from "../rules/size.ts";
import { followUpChallenges } from "./challenges/challenges.ts";
import type { Dependencies } from "./dependencies.ts";
import { type Draft, gameOfDraft, isShownByDraft } from "./drafts/drafts.ts";
import { existingGame } from "./games/access.ts";
import { playMoves } from "./games/moves.ts";
import { viewOf } from "./games/view.ts";
import type { SavedGameView } from "./games/visible.ts";
import type { Input } from "./play/input.ts";
import type { Elsewhere, Played } from "./play/moves.ts";
import { authorise } from "./play/moves.ts";
import { isNeed, type Need, type Prepared, writeWithSolver } from "./play/prepare.ts";
import type { Change } from "./play/visible.ts";
import { moveInRoom } from "./rooms/moves.ts";
import { refreshed, type Visitor } from "./visitors/visitors.ts";
import type { Transaction } from "./write.ts";

export interface MoveRequest {
  readonly visitor: Visitor;
  /** The game's id, or a draft if the page has not learnt an id yet. */
  readonly target: string | Draft;
  readonly input: Input;
}

export interface MoveAnswer {
  readonly game: SavedGameView;
  readonly change: Change;
}

export async function makeMoves(deps: Dependencies, request: MoveRequest): Promise<MoveAnswer | Elsewhere> {
  const outcome = await writeWithSolver(deps, request.visitor, (tx, prepared) => play(tx, request, prepared));
  if ("onward" in outcome) return outcome;
  // A first move may have made its player.
  return { game: viewOf(deps, outcome.game, refreshed(deps, request.visitor)), change: outcome.change };
}

/** Finds the game, and hands the moves to whoever decides on them. */
function play(
  tx: Transaction,
  { visitor: sender, target, input }: MoveRequest,
  prepared: Prepared,
): Played | Elsewhere | Need {
  const visitor = refreshed(tx, sender);
  const isDraft = typeof target !== "string";
  const game = isDraft ? gameOfDraft(tx, visitor, target, input.version) : existingGame(tx, target);
  const request = authorise(tx, { game, visitor, input });
  if (isDraft && !isShownByDraft(game, visitor, target, input)) {
    // The moves were meant for another board. This one is stored without them, so that there is a page to go to.
    const stored = playMoves(tx, { ...request, moves: [], receipts: game.receipts }, prepared);
    return isNeed(stored) ? stored : { onward: `/games/${game.publicId}` };
  }
  if (traitsOf(game).isInRoom) return moveInRoom(tx, request, prepared);
  const played = playMoves(tx, request, prepared);
  if (!isNeed(played) && played.hasEnded) followUpChallenges(tx, played.game);
  return played;
}

/** How many cells a move's board has, or 0 if there is no such board. */
export function cellCountOf({ db }: Dependencies, target: string | Draft): number {
  if (typeof target === "string") return countCells(db, target) ?? 0;
  const { setup } = target;
  const cellsOf = (shape?: Shape): number => (shape ? shape.width * shape.height : 0);
  if ("gameId" in setup) return countCells(db, setup.gameId) ?? 0;
  if (setup.source === "challenge") return cellsOf(findChallenge(db, setup.token));
  return cellsOf(setup.source === "fresh" ? setup.size : setup.source === "layout" ? setup.layout : DAILY_SIZE);
}
