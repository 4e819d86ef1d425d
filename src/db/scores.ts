import { desc, eq, getTableColumns, sql } from "drizzle-orm";
import { rankingsOf, sortValue, tableName } from "../rules/tables.ts";
import { type Db, once, param, params } from "./database.ts";
import { bests, games, players, scores } from "./schema.ts";
import { offerBest, type Place, placed } from "./standings.ts";

export type Score = typeof scores.$inferSelect;

/** A score as a table lists it. */
export type Listing = Score & { value: number; name: string; playerPublicId: string; gamePublicId: string };

const insert = once((db) =>
  db
    .insert(scores)
    .values(params("gameId", "playerId", "contest", "ms", "bbbv", "clicks", "noFlag", "at"))
    .returning()
    .prepare(),
);

export function recordScore(db: Db, win: Omit<Score, "id">): void {
  enterScore(db, insert(db).get({ ...win, noFlag: Number(win.noFlag) }), win.at);
}

function enterScore(db: Db, score: Score, now: number): void {
  for (const ranking of rankingsOf(score, now)) {
    const table = tableName(score.contest, ranking, now);
    offerBest(db, score.playerId, { table, value: sortValue(score, ranking.metric), scoreId: score.id });
  }
}

const selectOfGame = once((db) =>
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
  const select = once((db) =>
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
