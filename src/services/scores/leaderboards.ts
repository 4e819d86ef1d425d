import { type Listing, listAbove, listFrom, type Score } from "../../db/scores/scores.ts";
import { findBest, type Place, rankAt, topOf } from "../../db/scores/standings.ts";
import { BEST_TIMES, type Ranking, tableName } from "../../rules/scores.ts";
import type { Context } from "../dependencies.ts";
import type { Visitor } from "../players/visitors.ts";
import type { Cursor, RankedView, ScoreRow, TablePage } from "./visible.ts";

const PAGE_ROWS = 50;

function cursorOf(listing: Listing | undefined): Cursor | null {
  return listing ? { value: listing.value, scoreId: listing.id } : null;
}

/** One page of a table, found by key and not by offset, so a deep page costs what the first does. */
export function readTable(
  { db, now }: Context,
  { player }: Visitor,
  choice: Ranking & { readonly contest: string; readonly from?: Cursor },
): TablePage {
  const table = tableName(choice.contest, choice, now());
  const start = { ...topOf(table), ...choice.from };
  const listed = listFrom(db, start, PAGE_ROWS + 1);
  const rowOf = (listing: Listing, rank: number): ScoreRow => {
    const { name, playerPublicId: playerId, gamePublicId: gameId, ms, bbbv, clicks, noFlag, at } = listing;
    return { rank, name, playerId, gameId, ms, bbbv, clicks, noFlag, at, own: listing.playerId === player?.id };
  };
  const firstRank = rankAt(db, start);
  const rows = listed.slice(0, PAGE_ROWS).map((listing, index) => rowOf(listing, firstRank + index));
  const best = player && !rows.some((row) => row.own) ? findBest(db, player.id, table) : undefined;
  const ownRow = (place: Place): TablePage["own"] => ({
    ...rowOf(listFrom(db, place, 1)[0], rankAt(db, place)),
    cursor: { value: place.value, scoreId: place.scoreId },
  });
  return {
    rows,
    own: best ? ownRow(best) : null,
    previous: cursorOf(listAbove(db, start, PAGE_ROWS).at(-1)),
    next: cursorOf(listed[PAGE_ROWS]),
  };
}

/** Where a score's player stands among the best times of its contest. */
export function standingOf({ db, now }: Context, score: Score): RankedView | null {
  const best = findBest(db, score.playerId, tableName(score.contest, BEST_TIMES, now()));
  if (!best) return null;
  const nextMs = listAbove(db, best, 1)[0]?.ms ?? null;
  return { rank: rankAt(db, best), bestMs: best.value, personalBest: best.scoreId === score.id, nextMs };
}
