import { countGame } from "../../db/admin/stats.ts";
import { hasPlayedOriginal } from "../../db/challenges.ts";
import type { Db } from "../../db/database.ts";
import { finishAttempt } from "../../db/games/attempts.ts";
import { countEnd, countStart } from "../../db/games/totals.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-encoding.ts";
import { seatsOf } from "../../db/play/seats.ts";
import { findScoreOfGame } from "../../db/scores/scores.ts";
import { playerById } from "../../db/visitors/players.ts";
import { percentCleared } from "../../rules/cell.ts";
import { dailyContest } from "../../rules/daily.ts";
import { clickSplitOf, figuresOf } from "../../rules/figures.ts";
import { isShared, traitsOf } from "../../rules/kind.ts";
import { requireLayout } from "../../rules/minefield.ts";
import { isClick } from "../../rules/move.ts";
import { type Figures, flawOfWin, OUTCOMES, type Unranked } from "../../rules/ranking.ts";
import { contestOfBoard } from "../../rules/scores.ts";
import { levelOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { remembered } from "../play/remembered.ts";
import type { ResultView } from "../play/visible.ts";
import { badgesOfGame, earningBadges } from "../scores/badges.ts";
import { ownViewOf, standingOf } from "../scores/leaderboards.ts";
import { scoreWin } from "../scores/screening.ts";
import type { Transaction } from "../write.ts";
import { dailyResultOf, isLate, recordClearing } from "./daily-result.ts";
import { considerLinkOffer, linkOfferOn } from "./link-offer.ts";

export const figuresOfGame = remembered((game) =>
  figuresOf(requireLayout(game), game.cells, readLog(game.log), game.elapsedMs),
);

const clickSplitOfGame = remembered((game) => clickSplitOf(requireLayout(game), readLog(game.log)));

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

export function recordStart(tx: Transaction, game: StoredGame): void {
  countInDay(tx, game);
  const category = categoryOf(game);
  if (category) countStart(tx.db, { playerId: game.playerId, gameId: game.id, category });
}

/** Why a game that has just ended is unranked, if it is. */
export function unrankedAtEnd({ db, gameClock }: Dependencies, game: StoredGame): Unranked | null {
  if (game.status !== "won") return game.unranked;
  // A custom game's time counts too, if it is sent as a challenge.
  const isTimed = game.unranked === null || game.unranked === "custom";
  if (isTimed && game.clockZero < gameClock.steadySince) return "interrupted";
  return game.unranked ?? flawOf(db, game, figuresOfGame(game));
}

/** Counts a finished game, and scores it at once if it is a ranked win. */
function countResult(tx: Transaction, game: StoredGame, address: string): void {
  const { db } = tx;
  const { playerId, id: gameId, movedAt: at } = game;
  const won = game.status === "won";
  const category = categoryOf(game);
  if (category) countEnd(db, { playerId, gameId, category }, won);
  if (traitsOf(game).attempts === "one") finishAttempt(db, gameId, attemptResultOf(db, game));
  const contest = won && !game.unranked && contestOf(game);
  if (contest) scoreWin(tx, game, { ...figuresOfGame(game), contest, at }, address);
  if (won) recordClearing(db, game);
}

export function recordEnd(tx: Transaction, game: StoredGame, address: string): void {
  const count = (): void => countResult(tx, game, address);
  if (game.status === "won") {
    earningBadges(tx, game.playerId, game.id, count);
    considerLinkOffer(tx.db, game);
  } else {
    count();
  }
}

export function resultOf(deps: Dependencies, game: StoredGame): ResultView {
  const player = playerById(deps.db, game.playerId);
  const score = findScoreOfGame(deps.db, game.id);
  return {
    ...figuresOfGame(game),
    split: clickSplitOfGame(game),
    playerName: player.name,
    named: player.named,
    ranked: score ? standingOf(deps, score) : null,
    own: score ? ownViewOf(deps, score) : null,
    daily: dailyResultOf(deps, game),
    badges: isShared(game) ? [] : badgesOfGame(deps.db, game),
    linkOffer: linkOfferOn(player, game),
  };
}
