import type { Db } from "../../db/database.ts";
import { findOwnBest, type Listing, listAbove, listFrom, type Score } from "../../db/scores/scores.ts";
import { findBest, type Place, rankAt, topOf } from "../../db/scores/standings.ts";
import { calendarOf, todayOf } from "../../db/site.ts";
import { allTimeName, leaderboardName, type Ranking } from "../../rules/scores.ts";
import type { Dependencies } from "../dependencies.ts";
import { publicNames } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { heldBestOf, waitViewOf } from "./holds.ts";
import type { BestStanding, Cursor, LeaderboardPage, OwnBest, OwnScoreView, RankedView, ScoreRow } from "./visible.ts";

const PAGE_ROWS = 50;

function cursorOf(listing: Listing | undefined): Cursor | null {
  return listing ? { value: listing.value, scoreId: listing.id } : null;
}

export function rowMaker(db: Db, viewerId: number | undefined): (listing: Listing, rank: number) => ScoreRow {
  const [nameOf, calendar] = [publicNames(db), calendarOf(db)];
  return (listing, rank) => {
    const name = nameOf(listing);
    const { playerPublicId: playerId, gamePublicId: gameId, ms, bbbv, clicks, noFlag, value } = listing;
    const [day, own] = [calendar.dayAt(listing.at), listing.playerId === viewerId];
    return { rank, name, playerId, gameId, ms, bbbv, clicks, noFlag, day, value, own };
  };
}

/** One page of a leaderboard, found by key and not by offset, so a deep page costs what the first does. */
export function readPage(
  { db }: Dependencies,
  { player }: Visitor,
  leaderboard: string,
  from?: Cursor,
  rowCount = PAGE_ROWS,
): LeaderboardPage {
  const start = { ...topOf(leaderboard), ...from };
  const listed = listFrom(db, start, rowCount + 1);
  const rowOf = rowMaker(db, player?.id);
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
    held: null,
    previous: cursorOf(listAbove(db, start, rowCount).at(-1)),
    next: cursorOf(listed[rowCount]),
  };
}

/** A page of a contest's leaderboard, with the visitor's held score if that would better their row. */
export function readLeaderboard(
  deps: Dependencies,
  visitor: Visitor,
  choice: Ranking & { readonly contest: string; readonly from?: Cursor },
  rowCount?: number,
): LeaderboardPage {
  const page = readPage(deps, visitor, leaderboardName(choice.contest, choice, todayOf(deps)), choice.from, rowCount);
  const shown = page.own ?? page.rows.find(({ own }) => own);
  return { ...page, held: visitor.player ? heldBestOf(deps, visitor.player.id, choice, shown?.value) : null };
}

/** A player's row among the best times of a contest. */
export function bestOf(
  { db }: Dependencies,
  playerId: number,
  contest: string,
): (BestStanding & { scoreId: number }) | null {
  const best = findBest(db, playerId, allTimeName(contest));
  if (!best) return null;
  const nextMs = listAbove(db, best, 1)[0]?.ms ?? null;
  return { rank: rankAt(db, best), bestMs: best.value, nextMs, scoreId: best.scoreId };
}

export function ownBestOf({ db }: Dependencies, playerId: number, contest: string): OwnBest | null {
  const best = findOwnBest(db, playerId, contest);
  if (!best) return null;
  const place = findBest(db, playerId, allTimeName(contest));
  return { ms: best.ms, gameId: best.gameId, rank: place?.scoreId === best.id ? rankAt(db, place) : null };
}

export function standingOf(deps: Dependencies, score: Score): RankedView | null {
  const best = score.hidden || score.held ? null : bestOf(deps, score.playerId, score.contest);
  if (!best) return null;
  const { scoreId, ...standing } = best;
  return { ...standing, isThisGame: scoreId === score.id };
}

export function ownViewOf(deps: Dependencies, score: Score): OwnScoreView {
  const { id, playerId, contest, hidden, held, released } = score;
  const best = findOwnBest(deps.db, playerId, contest);
  const isBest = best?.id === id;
  return {
    isHidden: hidden,
    wait: held && !hidden ? waitViewOf(deps, score) : null,
    bestMs: best?.ms ?? score.ms,
    isBest,
    beatenMs: (isBest && findOwnBest(deps.db, playerId, contest, id)?.ms) || null,
    released,
  };
}
