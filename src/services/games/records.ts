// What a game's start and its end change outside its own row.

import { countGame } from "../../db/admin/stats.ts";
import { hasPlayedOriginal } from "../../db/challenges.ts";
import type { Db } from "../../db/database.ts";
import { finishAttempt, insertAttempt } from "../../db/games/attempts.ts";
import { countEnd, countStart } from "../../db/games/totals.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { saveStatus } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-encoding.ts";
import { seatsOf } from "../../db/play/seats.ts";
import { percentCleared } from "../../rules/cell.ts";
import { dailyContest } from "../../rules/daily.ts";
import { isShared, traitsOf } from "../../rules/kind.ts";
import { isClick } from "../../rules/move.ts";
import { type Figures, flawOfWin, OUTCOMES, type Unranked } from "../../rules/ranking.ts";
import { contestOfBoard } from "../../rules/scores.ts";
import { levelOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { figuresOfGame } from "../play/figures.ts";
import { earningBadges } from "../scores/badges.ts";
import { scoreWin } from "../scores/screening.ts";
import type { Transaction } from "../write.ts";
import { isLate, recordClearing } from "./daily-result.ts";
import { considerLinkOffer } from "./link-offer.ts";

/** What a ranked win of this game competes in. */
export function contestOf(game: StoredGame): string | undefined {
  if (traitsOf(game).contest === "day" && game.day) return dailyContest(game.day);
  return traitsOf(game).contest === "level" ? contestOfBoard(game, game.mode) : undefined;
}

/** Why a win is unranked, of the reasons that show only at its end. */
export function flawOf(db: Db, game: StoredGame, figures: Figures): Unranked | null {
  if (isLate(db, game)) return "late";
  // Where everyone has the same board, an easy one gives nobody an advantage.
  return flawOfWin(figures, traitsOf(game).contest === "level" ? levelOf(game) : undefined);
}

/** The row of its player's totals that a game counts in. */
function categoryOf(game: StoredGame): string | undefined {
  const { totals } = traitsOf(game);
  if (totals === "level") return contestOfBoard(game, game.mode) ?? "custom";
  return totals === "kind" ? game.kind : undefined;
}

/** Fair wins come first, by time, then other wins, and then losses, by how much of the board they cleared. */
export function attemptResultOf(db: Db, game: StoredGame): { outcome: number; value: number } {
  if (game.status === "lost") {
    return { outcome: OUTCOMES.indexOf("lost"), value: -percentCleared(game.mines, game.cells) };
  }
  const knewBoard =
    game.challenge !== null && game.boardId !== null && hasPlayedOriginal(db, game.boardId, game.playerId);
  // A size or a 3BV that keeps a game out of the levels' leaderboards is the same for all who play its board.
  const isFair =
    !knewBoard &&
    [null, "custom", "tooEasy"].includes(game.unranked) &&
    readLog(game.log).every(isClick) &&
    !flawOfWin(figuresOfGame(game), undefined);
  return { outcome: OUTCOMES.indexOf(isFair ? "won" : "wonUnranked"), value: game.elapsedMs };
}

/** Adds a game that has just begun to its day's counts. A shared game counts once, for all who are seated. */
export function countInDay({ db, now }: Transaction, game: StoredGame): void {
  const seated = isShared(game) ? seatsOf(db, game.id).filter(({ hasLeft }) => !hasLeft) : [game];
  countGame(
    db,
    seated.map(({ playerId }) => playerId),
    now(),
  );
}

/** On a board that allows one attempt, a game uses that up as soon as it is stored. */
export function recordAttempt({ db }: Transaction, game: StoredGame): void {
  const { id: gameId, boardId, playerId } = game;
  if (traitsOf(game).attempts === "one" && boardId) insertAttempt(db, { boardId, playerId, gameId });
}

export function recordStart(tx: Transaction, game: StoredGame): void {
  countInDay(tx, game);
  const category = categoryOf(game);
  if (category) countStart(tx.db, { playerId: game.playerId, gameId: game.id, category });
}

/** Why a game that has just ended is unranked, if it is. */
function unrankedAtEnd({ db, gameClock }: Dependencies, game: StoredGame): Unranked | null {
  if (game.status !== "won") return game.unranked;
  // A custom game's time counts too, if it is sent as a challenge.
  const isTimed = game.unranked === null || game.unranked === "custom";
  if (isTimed && game.clockZero < gameClock.steadySince) return "interrupted";
  return game.unranked ?? flawOf(db, game, figuresOfGame(game));
}

function countInTotals(db: Db, game: StoredGame): void {
  const category = categoryOf(game);
  if (category) countEnd(db, { playerId: game.playerId, gameId: game.id, category }, game.status === "won");
}

/**
 * What any game's end changes, in order. Gives the game, which may have turned out to be unranked.
 * Rooms and challenges add steps of their own, in src/services/moves.ts.
 */
export function recordEnd(tx: Transaction, ended: StoredGame, address: string): StoredGame {
  const { db } = tx;
  const game = { ...ended, unranked: unrankedAtEnd(tx, ended) };
  if (game.unranked !== ended.unranked) saveStatus(db, game);
  if (traitsOf(game).attempts === "one") finishAttempt(db, game.id, attemptResultOf(db, game));
  if (game.status !== "won") {
    countInTotals(db, game);
    return game;
  }
  earningBadges(tx, game.playerId, game.id, () => {
    countInTotals(db, game);
    const contest = !game.unranked && contestOf(game);
    if (contest) scoreWin(tx, game, { ...figuresOfGame(game), contest, at: game.movedAt }, address);
    recordClearing(db, game);
  });
  considerLinkOffer(db, game);
  return game;
}
