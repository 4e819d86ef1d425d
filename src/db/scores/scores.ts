import { and, desc, eq, getTableColumns, sql } from "drizzle-orm";
import { leaderboardName, rankingsOf, sortValue } from "../../rules/scores.ts";
import { type Db, param, params, perDatabase } from "../database.ts";
import type { Player } from "../players/players.ts";
import { bests, games, players, scores } from "../schema.ts";
import { offerBest, type Place, placed, withdrawBests } from "./standings.ts";

export type Score = typeof scores.$inferSelect;

/** A score as a leaderboard lists it. */
export type Listing = Score & { value: number; name: string; playerPublicId: string; gamePublicId: string };

const insert = perDatabase((db) =>
  db
    .insert(scores)
    .values(params("gameId", "playerId", "contest", "ms", "bbbv", "clicks", "noFlag", "at"))
    .returning()
    .prepare(),
);

type Scorer = Pick<Player, "id" | "hidden">;

export function recordScore(db: Db, player: Scorer, win: Omit<Score, "id" | "playerId" | "hidden">): void {
  enterScores(db, player, [insert(db).get({ ...win, playerId: player.id, noFlag: Number(win.noFlag) })], win.at);
}

const selectShown = perDatabase((db) =>
  db
    .select()
    .from(scores)
    .where(and(eq(scores.playerId, param("playerId")), eq(scores.hidden, false)))
    .orderBy(scores.id)
    .prepare(),
);

/** Works out a player's rows afresh, after a score or the player has been hidden or restored. */
export function reenterScores(db: Db, player: Scorer, now: number): void {
  withdrawBests(db, player.id);
  enterScores(db, player, selectShown(db).all({ playerId: player.id }), now);
}

/** Offers each leaderboard the best of `wins`, which are in the order they were made. */
function enterScores(db: Db, player: Scorer, wins: Score[], now: number): void {
  const places = new Map<string, Place>();
  for (const score of player.hidden ? [] : wins) {
    for (const ranking of rankingsOf(score, now)) {
      const leaderboard = leaderboardName(score.contest, ranking, now);
      const value = sortValue(score, ranking.metric);
      if (value < (places.get(leaderboard)?.value ?? Infinity))
        places.set(leaderboard, { leaderboard, value, scoreId: score.id });
    }
  }
  for (const place of places.values()) offerBest(db, player.id, place);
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

function lister(relation: "<" | ">="): (db: Db, from: Place, limit: number) => Listing[] {
  const order = [bests.value, bests.scoreId].map((column) => (relation === "<" ? desc(column) : column));
  const select = perDatabase((db) =>
    db
      .select({
        ...getTableColumns(scores),
        value: bests.value,
        name: players.name,
        playerPublicId: players.publicId,
        gamePublicId: games.publicId,
      })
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
