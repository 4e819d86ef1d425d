import { latestGames, latestRankedGames, latestScores } from "../../db/players/history.ts";
import type { Player } from "../../db/players/players.ts";
import { totalsOf } from "../../db/players/totals.ts";
import { listFrom } from "../../db/scores/scores.ts";
import { findBest, rankAt } from "../../db/scores/standings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { BEST_TIMES, LEVEL_CONTESTS, leaderboardName } from "../../rules/scores.ts";
import { dailyStreak } from "../daily/daily.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingPlayer } from "../play/access.ts";
import { heldScoresOf } from "../scores/holds.ts";
import { newToken } from "../tokens.ts";
import { nameShownTo } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { recentGame } from "./history.ts";
import { linkVersionOf } from "./identity.ts";
import type { BestView, ProfileView } from "./visible.ts";

/** A player can go on to all their games, and a stranger cannot, so a stranger is shown more. */
const [RECENT_GAMES, RANKED_GAMES] = [6, 18];
const CHARTED_WINS = 50;

function bestsOf({ db, now }: Dependencies, player: Player): BestView[] {
  return LEVEL_CONTESTS.flatMap(({ contest, level, mode }) => {
    const place = findBest(db, player.id, leaderboardName(contest, BEST_TIMES, now()));
    if (!place) return [];
    const [{ ms, gamePublicId: gameId }] = listFrom(db, place, 1);
    return [{ contest, level, mode, ms, gameId, rank: rankAt(db, place) }];
  });
}

/** A player's page. `charted` is the contest whose times are drawn: by default, the one they have played most. */
export function showProfile(deps: Dependencies, visitor: Visitor, publicId: string, charted?: string): ProfileView {
  const { db } = deps;
  const player = existingPlayer(db, publicId);
  const own = player.id === visitor.player?.id;
  if (player.hidden && !own) throw new Refusal("unknownPlayer");

  const publicName = nameShownTo(db, undefined, player.id);
  const totals = totalsOf(db, player.id);
  const bests = bestsOf(deps, player);
  const played = ({ contest }: BestView): number => totals.find(({ category }) => category === contest)?.played ?? 0;
  const contest = (bests.find((best) => best.contest === charted) ?? bests.toSorted((a, b) => played(b) - played(a))[0])
    ?.contest;
  const wins = contest ? latestScores(db, player.id, contest, CHARTED_WINS) : [];
  return {
    id: player.publicId,
    name: own ? player.name : publicName,
    shownAs: own && !player.hidden && publicName !== player.name ? publicName : null,
    own,
    hasSecretLink: own && player.secretLinkHash !== null,
    linkFields: own ? { key: newToken(), version: String(linkVersionOf(player)) } : {},
    totals,
    bests,
    held: own ? heldScoresOf(db, player.id) : [],
    dailyStreak: dailyStreak(deps, player.id),
    // An unranked game is known only to those who were sent its link.
    recent: (own ? latestGames : latestRankedGames)(db, player.id, own ? RECENT_GAMES : RANKED_GAMES).map(recentGame),
    chart: contest ? { contest, wins: wins.reverse().map(({ ms, at }) => ({ ms, at })) } : null,
  };
}
