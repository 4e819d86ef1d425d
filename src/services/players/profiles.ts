import { totalsOf } from "../../db/games/totals.ts";
import { findStreak } from "../../db/learn/streaks.ts";
import { latestGames, latestRankedGames, latestScores } from "../../db/players/history.ts";
import { listFrom } from "../../db/scores/scores.ts";
import { findBest, rankAt } from "../../db/scores/standings.ts";
import { calendarOf } from "../../db/site.ts";
import type { Player } from "../../db/visitors/players.ts";
import { ownName } from "../../rules/name.ts";
import { Refusal } from "../../rules/refusal.ts";
import { allTimeName, LEVEL_CONTESTS } from "../../rules/scores.ts";
import { dailyStreak } from "../daily/daily.ts";
import type { Dependencies } from "../dependencies.ts";
import { badgesOf } from "../scores/badges.ts";
import { heldScoresOf } from "../scores/holds.ts";
import { ownBestOf } from "../scores/leaderboards.ts";
import type { OwnBest } from "../scores/visible.ts";
import { newToken } from "../tokens.ts";
import { nameShownTo } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { existingPlayer } from "../visitors/visitors.ts";
import { recentGame } from "./history.ts";
import { linkVersionOf } from "./identity.ts";
import type { BestView, ProfileView } from "./visible.ts";

/** A player can go on to all their games, and a stranger cannot, so a stranger is shown more. */
const [RECENT_GAMES, RANKED_GAMES] = [6, 18];
const CHARTED_WINS = 50;

/** What anyone may see of a player's best: their row in the table. */
function shownBestOf({ db }: Dependencies, playerId: number, contest: string): OwnBest | null {
  const place = findBest(db, playerId, allTimeName(contest));
  if (!place) return null;
  const [{ ms, gamePublicId: gameId }] = listFrom(db, place, 1);
  return { ms, gameId, rank: rankAt(db, place) };
}

function bestsOf(deps: Dependencies, player: Player, own: boolean): BestView[] {
  return LEVEL_CONTESTS.flatMap((board) => {
    const best = (own ? ownBestOf : shownBestOf)(deps, player.id, board.contest);
    return best ? { ...board, ...best } : [];
  });
}

/** A player's page. `charted` is the contest whose times are drawn: by default, the one they have played most. */
export function showProfile(deps: Dependencies, visitor: Visitor, publicId: string, charted?: string): ProfileView {
  const { db } = deps;
  const player = existingPlayer(db, publicId);
  const own = player.id === visitor.player?.id;
  if (player.hidden && !own) throw new Refusal("unknownPlayer");

  const publicName = nameShownTo(db, undefined, player.id);
  const [name, calendar] = [ownName(player), calendarOf(db)];
  const totals = totalsOf(db, player.id);
  const bests = bestsOf(deps, player, own);
  const played = ({ contest }: BestView): number => totals.find(({ category }) => category === contest)?.played ?? 0;
  const contest = (bests.find((best) => best.contest === charted) ?? bests.toSorted((a, b) => played(b) - played(a))[0])
    ?.contest;
  const wins = contest ? latestScores(db, player.id, contest, CHARTED_WINS, own) : [];
  return {
    id: player.publicId,
    name: own ? name : publicName,
    shownAs: own && !player.hidden && publicName.playerId !== undefined ? publicName : null,
    own,
    hasSecretLink: own && player.secretLinkHash !== null,
    linkFields: own ? { key: newToken(), version: String(linkVersionOf(player)) } : {},
    totals,
    bests,
    held: own ? heldScoresOf(deps, player.id) : [],
    dailyStreak: dailyStreak(deps, player.id),
    puzzleStreak: findStreak(db, player.id)?.best ?? 0,
    // An unranked game is known only to those who were sent its link.
    recent: (own ? latestGames : latestRankedGames)(db, player.id, own ? RECENT_GAMES : RANKED_GAMES).map((game) =>
      recentGame(db, calendar, game),
    ),
    badges: badgesOf(db, player.id),
    chart: contest ? { contest, wins: wins.reverse().map(({ ms, at }) => ({ ms, day: calendar.dayAt(at) })) } : null,
  };
}
