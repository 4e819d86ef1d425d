import { insertAttempt } from "../../db/play/attempts.ts";
import {
  findGame,
  findLatestChosenGame,
  findUnfinishedGame,
  insertGame,
  type StoredGame,
} from "../../db/play/games.ts";
import { coveredCells } from "../../rules/cell.ts";
import { KINDS, traitsOf } from "../../rules/kind.ts";
import { Refusal } from "../../rules/refusal.ts";
import { LEVELS, type Mode, type Size, sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { enrol, type Visitor } from "../players/visitors.ts";
import { derivedToken } from "../tokens.ts";
import type { Dealer } from "./dealer.ts";
import { startNote, viewOf } from "./games.ts";
import { planOf, type Setup } from "./plans.ts";
import type { GameView, UnfinishedView } from "./visible.ts";

/** A game that a page shows, and that its first move will create. `key` is random, and different on each page. */
export interface Draft {
  readonly key: string;
  /** Lazy, because most moves never need it, and a layout is slow to read. */
  readonly setup: () => Setup;
}

/** A covered board, or the visitor's game if the board allows one attempt and they have begun it. */
export function showDraft(deps: Dependencies, visitor: Visitor, setup: Setup): GameView {
  const { kind, size, mode, unranked, start, day = null, begun } = planOf(deps, visitor, setup);
  if (begun) return viewOf(deps, begun, "player");
  const cells = coveredCells(size.width * size.height);
  const blank = { id: null, version: 0, status: "ready", clockMs: 0, role: "player", result: null } as const;
  return { ...blank, kind, size, mode, unranked, day, notes: startNote(start), cells };
}

/** The draft's game, which only a page's first request may create. Call it inside a transaction. */
export function gameOfDraft(
  deps: Dependencies,
  visitor: Visitor,
  draft: Draft,
  { mayCreate, dealer }: { mayCreate: boolean; dealer: Dealer },
): { game: StoredGame; isElsewhere: boolean } {
  // The id follows from the cookie and the key, so a retry, or a click queued behind the first, finds the same game.
  const publicId = derivedToken(`${visitor.token} ${draft.key}`);
  let game = findGame(deps.db, publicId);
  // The page has had answers from a game that this cookie does not lead to.
  if (!game && !mayCreate) throw new Refusal("notYourGame");
  game ??= begin(deps, visitor, draft.setup(), publicId, dealer);
  // The id outlives a cookie that has been signed out, and the right to move does not.
  if (game.playerId !== (visitor.player ?? enrol(deps, visitor)).id) throw new Refusal("notYourGame");
  // The one attempt was begun on another page, or midnight has passed since this one was loaded.
  const isElsewhere = game.publicId !== publicId || (traitsOf(game).contest === "day" && !isPageOfDay(draft, game.day));
  return { game, isElsewhere };
}

function isPageOfDay(draft: Draft, day: string | null): boolean {
  const setup = draft.setup();
  return setup.source === "daily" && setup.day === day;
}

function begin(deps: Dependencies, visitor: Visitor, setup: Setup, publicId: string, dealer: Dealer): StoredGame {
  const player = enrol(deps, visitor);
  const { kind, size, mode, unranked, begun, ...plan } = planOf(deps, { ...visitor, player }, setup);
  if (begun) return begun;
  const [playerId, boardId] = [player.id, plan.boardId(dealer)];
  const game = insertGame(deps.db, {
    ...size,
    publicId,
    playerId,
    boardId,
    kind,
    mode,
    unranked,
    movedAt: deps.now(),
  });
  if (KINDS[kind].attempts === "one" && boardId) insertAttempt(deps.db, { boardId, playerId, gameId: game.id });
  return game;
}

/** What the visitor played last, or the beginner's level. */
export function usualBoard({ db }: Dependencies, { player }: Visitor): { size: Size; mode: Mode } {
  const last = player && findLatestChosenGame(db, player.id);
  return last ? { size: sizeOf(last), mode: last.mode } : { size: LEVELS.beginner, mode: "classic" };
}

export function unfinishedGame({ db }: Dependencies, { player }: Visitor): UnfinishedView | null {
  const game = player && findUnfinishedGame(db, player.id);
  return game ? { id: game.publicId, size: sizeOf(game) } : null;
}
