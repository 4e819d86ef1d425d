import { findChallengeSentFrom } from "../../db/challenges.ts";
import { latestAtLevel } from "../../db/games/latest.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { findScoreOfGame } from "../../db/scores/scores.ts";
import { playerById } from "../../db/visitors/players.ts";
import { difficultyOf } from "../../rules/figures.ts";
import { isShared, traitsOf } from "../../rules/kind.ts";
import { requireLayout } from "../../rules/minefield.ts";
import { ownName } from "../../rules/name.ts";
import type { Run } from "../../rules/progress.ts";
import { isSubstantial } from "../../rules/progress.ts";
import { isLargeBoard } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { clickSplitOfGame, figuresOfGame } from "../play/figures.ts";
import { badgesOfGame } from "../scores/badges.ts";
import { ownViewOf, standingOf } from "../scores/leaderboards.ts";
import { dailyResultOf } from "./daily-result.ts";
import { linkOfferOn } from "./link-offer.ts";
import type { ResultView } from "./visible.ts";

const LAST_GAMES = 10;

/** It needs the cells alone, and not a replay of the log. */
export function runOf(game: StoredGame): Run & { isSubstantial: boolean } {
  const difficulty = difficultyOf(requireLayout(game), game.cells);
  const isWon = game.status === "won";
  return { ms: game.elapsedMs, bbbv: difficulty.solvedBbbv, isWon, isSubstantial: isSubstantial(difficulty) };
}

function lastGamesOf({ db }: Dependencies, game: StoredGame): Run[] {
  if (traitsOf(game).contest !== "level" || isLargeBoard(game.cells.length)) return [];
  return latestAtLevel(db, game.playerId, game, LAST_GAMES, game.id).reverse().map(runOf);
}

export function resultOf(deps: Dependencies, game: StoredGame): ResultView {
  const player = playerById(deps.db, game.playerId);
  const score = findScoreOfGame(deps.db, game.id);
  return {
    ...figuresOfGame(game),
    split: clickSplitOfGame(game),
    lastGames: lastGamesOf(deps, game),
    playerName: ownName(player),
    named: player.named,
    ranked: score ? standingOf(deps, score) : null,
    own: score ? ownViewOf(deps, score) : null,
    daily: dailyResultOf(deps, game),
    badges: isShared(game) ? [] : badgesOfGame(deps.db, game),
    linkOffer: linkOfferOn(player, game),
    reply: (game.isReply && game.status === "won" && findChallengeSentFrom(deps.db, game.id)) || null,
  };
}
