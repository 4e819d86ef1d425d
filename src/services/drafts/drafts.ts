import { gradeOfDay } from "../../db/daily.ts";
import { findAttempt } from "../../db/games/attempts.ts";
import {
  findGame,
  findLatestChosenGame,
  findLatestGame,
  findUnfinishedGame,
  gameById,
  type StoredGame,
  type UnsavedGame,
} from "../../db/play/games.ts";
import { appendToLog } from "../../db/play/move-encoding.ts";
import { playerById, updatePlayer } from "../../db/visitors/players.ts";
import { percentCleared } from "../../rules/cell.ts";
import { traitsOf } from "../../rules/kind.ts";
import { replay } from "../../rules/minefield.ts";
import type { Unranked } from "../../rules/ranking.ts";
import { Refusal } from "../../rules/refusal.ts";
import { LEVELS, levelOf, type Mode, type Size, sizeOf } from "../../rules/size.ts";
import { closingGame, latestTry } from "../daily/daily.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame } from "../games/access.ts";
import { clockOfDay } from "../games/daily-result.ts";
import { rivalFor } from "../games/rivals.ts";
import { viewOf } from "../games/view.ts";
import type { GameView, UnfinishedView } from "../games/visible.ts";
import { hasHeardFrom, type Input } from "../play/input.ts";
import { startNote } from "../play/notes.ts";
import { derivedToken } from "../tokens.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { FREE, write } from "../write.ts";
import { type Plan, planOf, type Setup } from "./plans.ts";

/** What a page says about the game that its first move will create. `key` is random, and differs on each page. */
export interface Draft {
  readonly key: string;
  readonly setup: Setup;
  /** Whether its page was loaded with the key of an earlier page, whose first move may have arrived since. */
  readonly isReloaded?: boolean;
}

/** A board that is ready for its first click, or the visitor's game if the board allows one attempt and they have begun it. */
export function showDraft(deps: Dependencies, visitor: Visitor, setup: Setup): GameView {
  const plan = planOf(deps, visitor, setup);
  const begun = begunAttempt(deps, visitor, plan);
  if (begun) return viewOf(deps, latestTry(deps.db, begun), visitor);
  const { kind, size, mode, day } = plan;
  const { cells, status } = replay(size, plan.layout, plan.lead ?? []);
  const blank = { id: null, version: 0, role: "player", result: null } as const;
  return {
    ...blank,
    kind,
    size,
    mode,
    unranked: unrankedFromStart(plan),
    day,
    dayClock: day ? clockOfDay(deps, day) : null,
    grade: day ? gradeOfDay(deps.db, day) : null,
    rival: rivalFor(deps, visitor, plan.rivalId ?? null),
    isReply: plan.isReply,
    status,
    clockMs: plan.lead?.at(-1)?.ms ?? 0,
    notes: status === "ready" ? startNote(markedStart(plan)) : undefined,
    cells,
  };
}

/** A draft's game has an id before it is stored, so that a retry of the first click finds it and makes no second. */
function idOfDraft({ token }: Visitor, { key }: Pick<Draft, "key">): string {
  return derivedToken(`${token} ${key}`);
}

/** The id of the game that a draft with this key has begun, if it has. */
export function gameBegunWith({ db }: Dependencies, visitor: Visitor, key: string): string | undefined {
  return findGame(db, idOfDraft(visitor, { key }))?.publicId;
}

/** The game that a draft's moves are for. This stores nothing. `version` is the one that the page shows. */
export function gameOfDraft(deps: Dependencies, visitor: Visitor, draft: Draft, version = 0): StoredGame | UnsavedGame {
  const publicId = idOfDraft(visitor, draft);
  const stored = findGame(deps.db, publicId);
  if (stored) return stored;
  // The page has had answers from a game that this cookie does not lead to.
  if (version > 0) throw new Refusal("notYourGame");
  // A page from before midnight leads to the attempt that another page began, and spends none on the new board.
  if (draft.setup.source === "daily") {
    const closing = closingGame(deps, visitor);
    if (closing?.day === draft.setup.day && !closing.finished) return existingGame(deps, closing.id);
  }

  const plan = planOf(deps, visitor, draft.setup);
  const { size, lead = [], rivalId = null, isReply = false, ...board } = plan;
  const elapsedMs = lead.at(-1)?.ms ?? 0;
  return (
    begunAttempt(deps, visitor, plan) ?? {
      ...size,
      ...board,
      ...replay(size, plan.layout, lead),
      rivalId,
      isReply,
      id: null,
      publicId,
      unranked: unrankedFromStart(plan),
      clockZero: lead.length > 0 ? deps.gameClock.read() - elapsedMs : 0,
      elapsedMs,
      movedAt: deps.now(),
      receipts: "",
      log: appendToLog(Buffer.alloc(0), lead),
      version: lead.length,
    }
  );
}

/** False if its game or the one attempt was begun on another page, or if the daily board has changed since this page was loaded. */
export function isShownByDraft(game: StoredGame | UnsavedGame, visitor: Visitor, draft: Draft, input: Input): boolean {
  const { setup } = draft;
  if (draft.isReloaded && game.id !== null && !hasHeardFrom(game, input)) return false;
  return game.publicId === idOfDraft(visitor, draft) && (setup.source !== "daily" || setup.day === game.day);
}

const markedStart = ({ start, begunAt }: Plan): number | null => start ?? begunAt ?? null;

/** The cell that is marked when this practice starts over. */
export function startOfPractice(deps: Dependencies, visitor: Visitor, gameId: string): number | null {
  return markedStart(planOf(deps, visitor, { source: "again", gameId }));
}

function unrankedFromStart(plan: Plan): Unranked | null {
  const { unranked, contest } = traitsOf(plan);
  return unranked ?? (contest === "level" && !levelOf(plan.size) ? "custom" : null);
}

function begunAttempt({ db }: Dependencies, { player }: Visitor, plan: Plan): StoredGame | undefined {
  if (traitsOf(plan).attempts !== "one" || plan.boardId === null || !player) return undefined;
  const attempt = findAttempt(db, plan.boardId, player.id);
  return attempt && gameById(db, attempt.gameId);
}

/** What the visitor played last, or else the beginner's level in `firstMode`. */
export function usualBoard(
  { db }: Dependencies,
  { player }: Visitor,
  firstMode: Mode = "classic",
): { size: Size; mode: Mode } {
  const last = player && findLatestChosenGame(db, player.id);
  return last ? { size: sizeOf(last), mode: last.mode } : { size: LEVELS.beginner, mode: firstMode };
}

/** With `onlyLatest`, a game is offered only if they have begun none since. */
export function unfinishedGame({ db }: Dependencies, { player }: Visitor, onlyLatest = false): UnfinishedView | null {
  const game = player && findUnfinishedGame(db, player.id);
  if (game && onlyLatest && findLatestGame(db, game.playerId)?.id !== game.id) return null;
  if (!game || game.id <= (player.settings.dismissedGame ?? 0)) return null;
  return { id: game.publicId, size: sizeOf(game), percent: percentCleared(game.mines, game.cells) };
}

/** Stops offering a game, and the older ones that would take its place. All of them can still be played. */
export function dismissGame(deps: Dependencies, visitor: Visitor, publicId: string): Promise<void> {
  return write(deps, FREE, (tx) => {
    const game = findGame(tx.db, publicId);
    // A game that has been deleted since is offered no more.
    if (!game) return;
    if (game.playerId !== visitor.player?.id) throw new Refusal("notYourGame");
    const { settings } = playerById(tx.db, game.playerId);
    const dismissedGame = Math.max(game.id, settings.dismissedGame ?? 0);
    updatePlayer(tx.db, game.playerId, { settings: { ...settings, dismissedGame } });
  });
}
