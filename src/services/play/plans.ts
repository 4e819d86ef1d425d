import { findDailyBoardId } from "../../db/daily.ts";
import { findAttempt } from "../../db/play/attempts.ts";
import { insertBoard } from "../../db/play/boards.ts";
import { gameById, type StoredGame } from "../../db/play/games.ts";
import { dayOf } from "../../rules/calendar.ts";
import { DAILY, dailyStart, isDailyDay, isDailyOpen } from "../../rules/daily.ts";
import { traitsOf } from "../../rules/kind.ts";
import type { Layout } from "../../rules/layout.ts";
import type { Unranked } from "../../rules/ranking.ts";
import { Refusal } from "../../rules/refusal.ts";
import { levelOf, type Mode, type Size, sizeOf } from "../../rules/size.ts";
import { existingChallenge } from "../challenges/challenges.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../players/visitors.ts";
import { existingGame, finishedGame, hasFinished, seatOf } from "./access.ts";
import type { Dealer } from "./dealer.ts";
import type { GameView } from "./visible.ts";

/** The board that a visitor asks for. */
export type Setup =
  | { readonly source: "fresh"; readonly size: Size; readonly mode: Mode }
  | { readonly source: "layout"; readonly layout: Layout }
  | { readonly source: "challenge"; readonly token: string }
  | { readonly source: "again"; readonly gameId: string }
  | { readonly source: "daily" | "pastDaily"; readonly day: string };

/** The game that a setup calls for. Making a plan stores nothing. */
export interface Plan {
  readonly kind: GameView["kind"];
  readonly size: Size;
  readonly mode: Mode;
  readonly unranked: Unranked | null;
  readonly start: number | null;
  readonly day?: string;
  /** On a board that allows one attempt, the one that the visitor has begun already. */
  readonly begun?: StoredGame;
  /** Finds or stores the board, or gives null if the first open will lay it. */
  readonly boardId: (dealer: Dealer) => number | null;
}

const PRACTICE = { kind: "practice", unranked: "knownBoard" } as const;

export function planOf(deps: Dependencies, visitor: Visitor, setup: Setup): Plan {
  switch (setup.source) {
    case "fresh":
      return freshPlan(setup.size, setup.mode);
    case "layout": {
      const board = { layout: setup.layout, mode: "classic", start: null } as const;
      return { ...PRACTICE, ...board, size: sizeOf(setup.layout), boardId: () => insertBoard(deps.db, board) };
    }
    case "again":
      return againPlan(deps, visitor, setup.gameId);
    case "challenge": {
      const { id, mode, start, ...board } = existingChallenge(deps, setup.token);
      return {
        kind: "challenge",
        size: sizeOf(board),
        mode,
        start,
        unranked: null,
        begun: begunOn(deps, visitor, id),
        boardId: () => id,
      };
    }
    case "daily":
      return dailyPlan(deps, visitor);
    case "pastDaily":
      return pastDailyPlan(deps, visitor, setup.day);
  }
}

export function checkPossible({ width, height, mines }: Size, mode: Mode): void {
  const smallestOpening = Math.min(2, width) * Math.min(2, height);
  if (mode === "no-guess" && mines > width * height - smallestOpening) {
    throw new Refusal("noGuessImpossible", width, height, mines);
  }
}

function freshPlan(size: Size, mode: Mode): Plan {
  checkPossible(size, mode);
  return { kind: "solo", size, mode, unranked: levelOf(size) ? null : "custom", start: null, boardId: () => null };
}

function againPlan(deps: Dependencies, visitor: Visitor, gameId: string): Plan {
  const game = existingGame(deps, gameId);
  const isOwnPractice = traitsOf(game).face === "same board" && seatOf(deps, game, visitor) !== undefined;
  if (!isOwnPractice) finishedGame(deps, visitor, gameId);
  return { ...PRACTICE, size: sizeOf(game), mode: game.mode, start: game.start, boardId: () => game.boardId };
}

function begunOn({ db }: Dependencies, { player }: Visitor, boardId: number | undefined): StoredGame | undefined {
  const gameId = boardId && player && findAttempt(db, boardId, player.id)?.gameId;
  return gameId ? gameById(db, gameId) : undefined;
}

/** A day's mines are drawn when someone first plays it, so until then there is nothing to predict or to leak. */
function boardOfDay({ db }: Dependencies, day: string): Omit<Plan, "kind" | "unranked"> {
  const start = dailyStart(day);
  const lay = (dealer: Dealer): number =>
    insertBoard(db, { layout: dealer(DAILY.size, DAILY.mode, start), mode: DAILY.mode, start, day });
  return { ...DAILY, day, start, boardId: (dealer) => findDailyBoardId(db, day) ?? lay(dealer) };
}

/** Always today's, whichever day the page was loaded on. */
function dailyPlan(deps: Dependencies, visitor: Visitor): Plan {
  const today = dayOf(deps.now());
  const begun = begunOn(deps, visitor, findDailyBoardId(deps.db, today));
  return { ...boardOfDay(deps, today), kind: "daily", unranked: null, begun };
}

function pastDailyPlan(deps: Dependencies, visitor: Visitor, day: string): Plan {
  const now = deps.now();
  if (!isDailyDay(day, now)) throw new Refusal("unknownDay");
  if (isDailyOpen(day, now) && !hasFinished(deps, findDailyBoardId(deps.db, day) ?? null, visitor)) {
    throw new Refusal("dailyStillOpen");
  }
  return { ...boardOfDay(deps, day), ...PRACTICE };
}
