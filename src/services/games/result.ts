import type { StoredGame } from "../../db/play/games.ts";
import { findScoreOfGame } from "../../db/scores/scores.ts";
import { playerById } from "../../db/visitors/players.ts";
import { isShared } from "../../rules/kind.ts";
import { ownName } from "../../rules/name.ts";
import type { Dependencies } from "../dependencies.ts";
import { clickSplitOfGame, figuresOfGame } from "../play/figures.ts";
import { badgesOfGame } from "../scores/badges.ts";
import { ownViewOf, standingOf } from "../scores/leaderboards.ts";
import { dailyResultOf } from "./daily-result.ts";
import { linkOfferOn } from "./link-offer.ts";
import type { ResultView } from "./visible.ts";

export function resultOf(deps: Dependencies, game: StoredGame): ResultView {
  const player = playerById(deps.db, game.playerId);
  const score = findScoreOfGame(deps.db, game.id);
  return {
    ...figuresOfGame(game),
    split: clickSplitOfGame(game),
    playerName: ownName(player),
    named: player.named,
    ranked: score ? standingOf(deps, score) : null,
    own: score ? ownViewOf(deps, score) : null,
    daily: dailyResultOf(deps, game),
    badges: isShared(game) ? [] : badgesOfGame(deps.db, game),
    linkOffer: linkOfferOn(player, game),
  };
}
