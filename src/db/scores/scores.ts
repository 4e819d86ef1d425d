import { and, desc, eq, getTableColumns, gt, gte, lt, sql } from "drizzle-orm";
import { leaderboardName, rankingsOf, sortValue } from "../../rules/scores.ts";
import { type Db, param, params, perDatabase } from "../database.ts";
import { bests, games, members, players, scores } from "../schema.ts";
import { calendarOf } from "../site.ts";
import { type StoredName, storedName } from "../visitors/names.ts";
import type { Player } from "../visitors/players.ts";
import { updateLadders } from "./ladder.ts";
import { offerBest, type Place, placed, placesOfScore, removeBest } from "./standings.ts";

export type Score = typeof scores.$inferSelect;

/** A score as a leaderboard lists it. */
export type Listing = Score & StoredName & { value: number; playerPublicId: string; gamePublicId: string };

const insert = perDatabase((db) =>
  db
    .insert(scores)
    .values(
      params(
        "gameId",
        "playerId",
        "contest",
        "ms",
        "bbbv",
        "clicks",
        "noFlag",
        "at",
        "hidden",
        "held",
        "signals",
        "source",
        "released",
      ),
    )
    .returning()
    .prepare(),
);

export function recordScore(db: Db, player: Pick<Player, "id" | "hidden">, win: Omit<Score, "id" | "playerId">): void {
  const [noFlag, hidden, held] = [win.noFlag, win.hidden, win.held].map(Number);
  const score = insert(db).get({ ...win, playerId: player.id, noFlag, hidden, held });
  if (!player.hidden && !hidden && !held) enterScores(db, player.id, [score], win.at);
}

const selectOwnBest = perDatabase((db) =>
  db
    .select({ id: scores.id, ms: scores.ms, gameId: games.publicId })
    .from(scores)
    .innerJoin(games, eq(games.id, scores.gameId))
    .where(
      and(
        eq(scores.playerId, param("playerId")),
        eq(scores.contest, param("contest")),
        // The plus keeps SQLite to the index that is in order of time.
        lt(sql`+${scores.id}`, param("before")),
        // SQLite uses a partial index only for a condition that is spelt as the index's own.
        sql`not hidden`,
      ),
    )
    .orderBy(scores.ms, scores.id)
    .prepare(),
);

/** A player's best time in a contest, or their best before one score. A held one counts, as it does on all their own pages. */
export function findOwnBest(
  db: Db,
  playerId: number,
  contest: string,
  before = Number.MAX_SAFE_INTEGER,
): { id: number; ms: number; gameId: string } | undefined {
  return selectOwnBest(db).get({ playerId, contest, before });
}

const selectShown = perDatabase((db) =>
  db
    .select()
    .from(scores)
    .where(
      and(
        eq(scores.playerId, param("playerId")),
        eq(scores.hidden, false),
        eq(scores.held, false),
        gt(scores.id, param("after")),
      ),
    )
    .orderBy(scores.id)
    .limit(sql.placeholder("limit"))
    .prepare(),
);

/** A player's scores that are neither hidden nor held, in the order they were made, from after one of them. */
export function shownScores(db: Db, playerId: number, after = 0, limit = Number.MAX_SAFE_INTEGER): Score[] {
  return selectShown(db).all({ playerId, after, limit });
}

/** The best of `wins` for each leaderboard. They must be in the order they were made. */
export function bestPlaces(db: Db, wins: readonly Score[], now: number): Place[] {
  const calendar = calendarOf(db);
  const today = calendar.dayAt(now);
  const places = new Map<string, Place>();
  for (const score of wins) {
    for (const ranking of rankingsOf(score, calendar.dayAt(score.at), today)) {
      const leaderboard = leaderboardName(score.contest, ranking, today);
      const value = sortValue(score, ranking.metric);
      if (value < (places.get(leaderboard)?.value ?? Infinity))
        places.set(leaderboard, { leaderboard, value, scoreId: score.id });
    }
  }
  return [...places.values()];
}

export function enterScores(db: Db, playerId: number, wins: readonly Score[], now: number): void {
  for (const place of bestPlaces(db, wins, now)) offerBest(db, playerId, place);
  updateLadders(
    db,
    playerId,
    wins.map(({ contest }) => contest),
  );
}

/** Takes a score out of every leaderboard in which it is its player's best. */
export function withdrawScore(db: Db, { id, playerId, contest }: Score): void {
  for (const place of placesOfScore(db, playerId, id)) removeBest(db, playerId, place);
  updateLadders(db, playerId, [contest]);
}

/** The id of the first score that was made since an instant. */
export function firstScoreSince(db: Db, instant: number): number | undefined {
  // The plus keeps SQLite to the index of times. It would otherwise read every older score.
  const id = sql<number | null>`min(+${scores.id})`;
  return db.select({ id }).from(scores).where(gte(scores.at, instant)).get()?.id ?? undefined;
}

/** Everyone's scores, on show or not, in the order they were made, from after one of them. */
export function scoresAfter(db: Db, after: number, limit: number): Score[] {
  return db.select().from(scores).where(gt(scores.id, after)).orderBy(scores.id).limit(limit).all();
}

const selectOfGame = perDatabase((db) =>
  db
    .select()
    .from(scores)
    .where(eq(scores.gameId, param("gameId")))
    .prepare(),
);

export function findScoreOfGame(db: Db, gameId: number): Score | undefined {
  return selectOfGame(db).get({ gameId });
}

const listing = {
  ...getTableColumns(scores),
  value: bests.value,
  ...storedName,
  playerPublicId: players.publicId,
  gamePublicId: games.publicId,
};

function lister(relation: "<" | ">="): (db: Db, from: Place, limit: number) => Listing[] {
  const order = [bests.value, bests.scoreId].map((column) => (relation === "<" ? desc(column) : column));
  const select = perDatabase((db) =>
    db
      .select(listing)
      .from(bests)
      .innerJoin(scores, eq(scores.id, bests.scoreId))
      .innerJoin(players, eq(players.id, scores.playerId))
      .innerJoin(games, eq(games.id, scores.gameId))
      .where(placed(bests, relation))
      .orderBy(...order)
      .limit(sql.placeholder("limit"))
      .prepare(),
  );
  return (db, from, limit) => select(db).all({ ...from, limit });
}

/** The rows from a place downwards. */
export const listFrom = lister(">=");

/** The rows above a place, nearest first. */
export const listAbove = lister("<");

const selectInRoom = perDatabase((db) =>
  db
    .select(listing)
    .from(members)
    // A cross join makes SQLite go from the few members to their rows, and not through the whole leaderboard.
    .crossJoin(bests)
    .innerJoin(scores, eq(scores.id, bests.scoreId))
    .innerJoin(players, eq(players.id, scores.playerId))
    .innerJoin(games, eq(games.id, scores.gameId))
    .where(
      and(
        eq(members.roomId, param("roomId")),
        eq(members.isRemoved, false),
        eq(bests.playerId, members.playerId),
        eq(bests.leaderboard, param("leaderboard")),
        eq(players.hidden, false),
      ),
    )
    .prepare(),
);

/** The rows that a room's members have in a leaderboard, in its order. */
export function listInRoom(db: Db, roomId: number, leaderboard: string): Listing[] {
  return selectInRoom(db)
    .all({ roomId, leaderboard })
    .sort((a, b) => a.value - b.value || a.id - b.id);
}

const selectLatest = perDatabase((db) =>
  db
    .select({ id: scores.id, playerId: scores.playerId, contest: scores.contest })
    .from(scores)
    .where(gt(scores.id, sql`(select max(id) from ${scores}) - ${param("limit")}`))
    .orderBy(desc(scores.id))
    .prepare(),
);

/** What is left of the last `limit` scores that were made, whether they are on show or not. */
export function latestScores(db: Db, limit: number): Pick<Score, "id" | "playerId" | "contest">[] {
  return selectLatest(db).all({ limit });
}
