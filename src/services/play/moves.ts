// The path of a move: authorise, rules, save, publish. The route parses before it, and renders after it.

import { inGroupCommit } from "../../db/group-commit.ts";
import type { StoredGame, UnsavedGame } from "../../db/play/games.ts";
import { lastMove } from "../../db/play/move-encoding.ts";
import { seatsOf } from "../../db/rooms/seats.ts";
import { isOver } from "../../rules/cell.ts";
import { playBatch } from "../../rules/game.ts";
import { traitsOf } from "../../rules/kind.ts";
import { isClick } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Draft } from "../drafts/drafts.ts";
import { gameOfDraft, isShownByDraft } from "../drafts/drafts.ts";
import type { Admission } from "../rooms/moves.ts";
import { admit, admitted } from "../rooms/moves.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { refreshed } from "../visitors/visitors.ts";
import { existingGame, seatOf } from "./access.ts";
import { cellsChangedSince, changeBetween, WHOLE_BOARD } from "./change.ts";
import { notesOf, viewOf } from "./games.ts";
import type { Input } from "./input.ts";
import { isUpToDate, newMovesOf } from "./input.ts";
import type { Need, Prepared } from "./prepare.ts";
import { hintNeeded, prepare, withLayout } from "./prepare.ts";
import { saveBatch } from "./save.ts";
import type { Change, SavedGameView } from "./visible.ts";

export interface MoveRequest {
  readonly visitor: Visitor;
  /** The game's id, or a draft if the page has not learnt an id yet. */
  readonly target: string | Draft;
  readonly input: Input;
}

export interface Played {
  readonly game: SavedGameView;
  readonly change: Change;
  /** The cells that were pressed. The page may have marked them ahead of the answer, so they are sent back. */
  readonly touched: Change["cells"];
  /** Whether the room has moved on, the one attempt began on another page, or the day changed. Nothing is played then. */
  readonly isElsewhere: boolean;
  readonly roomCode?: string;
}

/** A request may need a layout and then a hint, and again if someone else moves while it waits for them. */
const MOST_TRIES = 6;

/** Plays a request's moves, all or none. */
export async function playMoves(deps: Dependencies, request: MoveRequest): Promise<Played> {
  let prepared: Prepared = {};
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const outcome = await inGroupCommit(deps.db, () => tryMoves(deps, request, prepared));
    if (!("need" in outcome)) {
      for (const topic of [outcome.game.id, outcome.roomCode])
        if (topic) deps.changes.emit("change", topic, outcome.touched);
      return outcome;
    }
    prepared = { ...prepared, ...(await prepare(deps, request.visitor.address, outcome)) };
  }
  throw new Refusal("solverBusy");
}

/** Runs inside a transaction, and writes nothing before `saveBatch`. */
function tryMoves(deps: Dependencies, request: MoveRequest, prepared: Prepared): Played | Need {
  const { input } = request;
  const visitor = refreshed(deps, request.visitor);
  const { game: before, seat, isElsewhere, isHalted, roomCode } = authorise(deps, { ...request, visitor });

  const { moves: sent, receipts } = isElsewhere
    ? { moves: [], receipts: before.receipts }
    : newMovesOf(deps.db, input, before, visitor.settings);
  const moves = isHalted ? [] : admitted(deps, before, seat, sent);
  const laid = withLayout(deps, before, moves, prepared);
  if ("need" in laid) return laid;
  const { seats, rules } = traitsOf(before);
  const isAlone = isUpToDate(input, before) && seats !== "many";
  const result = playBatch(laid, { moves, seat, isAlone, forgivesMines: rules === "race", now: deps.gameClock.read() });
  const need = hintNeeded(before, result, prepared);
  if (need) return need;

  const saved = deps.quota.charge(visitor, () => saveBatch(deps, visitor, { ...laid, receipts }, result));

  const game = viewOf(deps, saved, refreshed(deps, visitor));
  const touched = sent.every(isClick) ? sent.map(({ cell }) => cell) : "all";
  return { game, touched, isElsewhere, roomCode, change: changeForPage(deps, { before, saved, game, touched }, input) };
}

interface Outcome extends Pick<Played, "game" | "touched"> {
  readonly before: StoredGame | UnsavedGame;
  readonly saved: StoredGame;
}

/** What the page that sent the moves lacks. */
function changeForPage({ db }: Dependencies, { before, saved, game, touched }: Outcome, input: Input): Change {
  // During a countdown, even the list of the cells that differ would give the opening away.
  if (game.halt?.reason === "countdown") return WHOLE_BOARD;
  // A late click's cell would lose its mark from the verdict. With the whole board, the page asks for that again.
  if (before.status === "lost") return WHOLE_BOARD;
  const { cells, status, unranked } = before;
  const change = changeBetween(
    { cells, status, unranked, lastMove: lastMove(before.log), notes: notesOf(before) },
    game,
    touched,
  );
  // A draft's clock stands still, even if it shows the middle of a game.
  if (before.id === null && status !== "ready") return { ...change, statusChanged: true };
  if (isUpToDate(input, before)) return change;
  // A group's pages are often a move or two behind, and the whole board is slow to draw.
  const missed = game.group && change.cells !== "all" ? cellsChangedSince(db, saved, input.version ?? 0) : "all";
  if (missed === "all" || change.cells === "all" || isOver(game.status)) return { ...change, cells: "all" };
  return { ...change, cells: [...new Set([...missed, ...change.cells])], marked: true };
}

interface Authorised extends Admission {
  readonly game: StoredGame | UnsavedGame;
  readonly seat: number;
}

/** Finds the game and the visitor's seat in it. A draft is only another way to name a game. */
function authorise(deps: Dependencies, { visitor, target, input }: MoveRequest): Authorised {
  const isDraft = typeof target !== "string";
  const game = isDraft ? gameOfDraft(deps, visitor, target, input.version) : existingGame(deps, target);
  const seat = game.id === null ? 0 : seatOf(deps, game, visitor);
  if (seat === undefined) {
    const hasLeft = seatsOf(deps.db, game.id ?? 0).some(({ playerId }) => playerId === visitor.player?.id);
    throw new Refusal(hasLeft ? "leftGroup" : "notYourGame");
  }
  const admission = admit(deps, visitor, game);
  const isElsewhere = admission.isElsewhere || (isDraft && !isShownByDraft(game, visitor, target));
  return { ...admission, game, seat, isElsewhere };
}
