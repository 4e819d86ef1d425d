// What the operator's commands read. These run seldom and outside the server, so they may scan.
import { and, desc, eq, gt, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import type { Player } from "../players/players.ts";
import { games, players, scores } from "../schema.ts";
import type { Score } from "../scores/scores.ts";

export interface ScoreSearch {
  readonly contest?: string;
  readonly playerId?: number;
  readonly hidden?: boolean;
  readonly limit: number;
}

export interface FoundScore {
  readonly score: Score;
  readonly player: Player;
  readonly gameId: string;
}

/** Within a contest the fastest come first, and otherwise the latest. */
export function searchScores(db: Db, { contest, playerId, hidden, limit }: ScoreSearch): FoundScore[] {
  const conditions = [
    contest === undefined ? undefined : eq(scores.contest, contest),
    playerId === undefined ? undefined : eq(scores.playerId, playerId),
    hidden ? or(eq(scores.hidden, true), eq(players.hidden, true)) : undefined,
  ];
  return db
    .select({ score: scores, player: players, gameId: games.publicId })
    .from(scores)
    .innerJoin(players, eq(players.id, scores.playerId))
    .innerJoin(games, eq(games.id, scores.gameId))
    .where(and(...conditions))
    .orderBy(contest ? scores.ms : desc(scores.id))
    .limit(limit)
    .all();
}

export function searchPlayers(db: Db, search: { name?: string; hidden?: boolean; limit: number }): Player[] {
  const named: SQL = sql`instr(lower(${players.name}), lower(${search.name ?? ""})) > 0`;
  const condition = and(named, search.hidden ? eq(players.hidden, true) : undefined);
  return db.select().from(players).where(condition).orderBy(desc(players.id)).limit(search.limit).all();
}

export function setScoreHidden(db: Db, id: number, hidden: boolean): void {
  db.update(scores).set({ hidden }).where(eq(scores.id, id)).run();
}

/** Every score, read a batch at a time, so that no long read holds back the server's checkpoints. */
export function* allScores(db: Db): Generator<Score> {
  for (let after = 0; ; ) {
    const batch = db.select().from(scores).where(gt(scores.id, after)).orderBy(scores.id).limit(1000).all();
    if (batch.length === 0) return;
    yield* batch;
    after = batch[batch.length - 1].id;
  }
}
