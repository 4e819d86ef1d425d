import { bestTimeBefore, type Listing, listAbove, listFrom, type Score } from "../../db/scores/scores.ts";
import { findBest, type Place, rankAt, topOf } from "../../db/scores/standings.ts";
import { BEST_TIMES, leaderboardName, type Ranking } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import { publicNames } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { heldBestOf } from "./holds.ts";
import type { BestStanding, Cursor, LeaderboardPage, RankedView, ScoreRow } from "./visible.ts";

const PAGE_ROWS = 50;

function cursorOf(listing: Listing | undefined): Cursor | null {
  return listing ? { value: listing.value, scoreId: listing.id } : null;
}

/** One page of a leaderboard, found by key and not by offset, so a deep page costs what the first does. */
export function readLeaderboard(
  { db, now }: Dependencies,
  { player }: Visitor,
  choice: Ranking & { readonly contest: string; readonly from?: Cursor },
  rowCount = PAGE_ROWS,
): LeaderboardPage {
  const leaderboard = leaderboardName(choice.contest, choice, now());
  const start = { ...topOf(leaderboard), ...choice.from };
  const listed = listFrom(db, start, rowCount + 1);
  const nameOf = publicNames(db);
  const rowOf = (listing: Listing, rank: number): ScoreRow => {
    const name = nameOf(listing);
    const { playerPublicId: playerId, gamePublicId: gameId, ms, bbbv, clicks, noFlag, at } = listing;
    return { rank, name, playerId, gameId, ms, bbbv, clicks, noFlag, at, own: listing.playerId === player?.id };
  };
  const firstRank = rankAt(db, start);
  const rows = listed.slice(0, rowCount).map((listing, index) => rowOf(listing, firstRank + index));
  const best = player && findBest(db, player.id, leaderboard);
  const ownRow = (place: Place): LeaderboardPage["own"] => ({
    ...rowOf(listFrom(db, place, 1)[0], rankAt(db, place)),
    cursor: { value: place.value, scoreId: place.scoreId },
  });
  return {
    rows,
    own: best && !rows.some((row) => row.own) ? ownRow(best) : null,
    held: player ? heldBestOf({ db, now }, player.id, choice, best?.value) : null,
    previous: cursorOf(listAbove(db, start, rowCount).at(-1)),
    next: cursorOf(listed[rowCount]),
  };
}

export function bestOf(
  { db, now }: Dependencies,
  playerId: number,
  contest: string,
): (BestStanding & { scoreId: number }) | null {
  const best = findBest(db, playerId, leaderboardName(contest, BEST_TIMES, now()));
  if (!best) return null;
  const nextMs = listAbove(db, best, 1)[0]?.ms ?? null;
  return { rank: rankAt(db, best), bestMs: best.value, nextMs, scoreId: best.scoreId };
}

/** Where a score's player stands among the best times of its contest. */
export function standingOf(deps: Dependencies, score: Score): RankedView | null {
  const best = bestOf(deps, score.playerId, score.contest);
  if (!best) return null;
  const { scoreId, ...standing } = best;
  const personalBest = scoreId === score.id;
  return { ...standing, personalBest, beatenMs: personalBest ? bestTimeBefore(deps.db, score) : null };
}
