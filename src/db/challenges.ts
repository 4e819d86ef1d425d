import { and, count, desc, eq, isNotNull, lte, min, ne, or, type SQL, sql } from "drizzle-orm";
import type { Size } from "../rules/size.ts";
import { type Db, param, perDatabase } from "./database.ts";
import type { StoredBoard } from "./play/boards.ts";
import type { StoredGame } from "./play/games.ts";
import { attempts, boards, games, players, scores, seats } from "./schema.ts";
import { type StoredName, storedName } from "./visitors/names.ts";

export interface Finisher extends StoredName {
  readonly gameId: string;
  readonly isSender: boolean;
  readonly outcome: number;
  readonly value: number;
  readonly tieBreak: number;
}

/** The sender's game may have a score. A hidden one is listed for nobody, and a held one for its player alone. */
const hasNoPrivateScore = sql`not exists (
  select 1 from ${scores} where ${scores.gameId} = ${attempts.gameId}
  and (${scores.hidden} or (${scores.held} and ${scores.playerId} is not ${param("viewerId")}))
)`;

const isListed = and(
  eq(attempts.boardId, param("boardId")),
  eq(attempts.finished, true),
  eq(players.hidden, false),
  hasNoPrivateScore,
);

const statements = perDatabase((db) => {
  const finishers = (condition: SQL | undefined) =>
    db
      .select({
        ...storedName,
        gameId: games.publicId,
        // The sender played the original, of which the challenge's board is a copy.
        isSender: sql`${games.boardId} <> ${attempts.boardId}`.mapWith(Boolean),
        outcome: attempts.outcome,
        value: attempts.value,
        tieBreak: attempts.gameId,
      })
      .from(attempts)
      .innerJoin(players, eq(players.id, attempts.playerId))
      .innerJoin(games, eq(games.id, attempts.gameId))
      .where(condition);
  const order = sql`(${attempts.outcome}, ${attempts.value}, ${attempts.gameId})`;
  // A challenge's other games all begin after the sender's.
  const sendersGame = db
    .select({ id: min(attempts.gameId) })
    .from(attempts)
    .where(eq(attempts.boardId, param("boardId")));
  return {
    byToken: db
      .select()
      .from(boards)
      .where(eq(boards.challenge, param("token")))
      .prepare(),
    sentFrom: db
      .select({ token: boards.challenge })
      .from(attempts)
      .innerJoin(boards, eq(boards.id, attempts.boardId))
      .where(and(eq(attempts.gameId, param("gameId")), isNotNull(boards.challenge)))
      .prepare(),
    original: db
      .select({ id: games.id, playerId: games.playerId, boardId: games.boardId })
      .from(games)
      .where(and(eq(games.id, sendersGame), ne(games.boardId, param("boardId"))))
      .prepare(),
    playedOn: db
      .select({ id: games.id })
      .from(games)
      .leftJoin(seats, and(eq(seats.gameId, games.id), eq(seats.playerId, param("playerId"))))
      .where(and(eq(games.boardId, param("boardId")), or(eq(games.playerId, param("playerId")), isNotNull(seats.seat))))
      .limit(1)
      .prepare(),
    ofPlayer: db
      .select({
        id: boards.id,
        token: sql<string>`${boards.challenge}`,
        width: boards.width,
        height: boards.height,
        mines: boards.mines,
        mode: boards.mode,
        finished: attempts.finished,
      })
      .from(attempts)
      .innerJoin(boards, eq(boards.id, attempts.boardId))
      .where(
        and(
          eq(attempts.playerId, param("playerId")),
          lte(attempts.boardId, param("from")),
          isNotNull(boards.challenge),
        ),
      )
      .orderBy(desc(attempts.boardId))
      .limit(sql.placeholder("limit"))
      .prepare(),
    sender: finishers(and(isListed, eq(attempts.gameId, sendersGame), ne(games.boardId, attempts.boardId))).prepare(),
    held: db
      .select({ playerId: scores.playerId })
      .from(scores)
      .where(and(eq(scores.gameId, sendersGame), eq(scores.held, true), eq(scores.hidden, false)))
      .prepare(),
    top: finishers(isListed)
      .orderBy(attempts.outcome, attempts.value, attempts.gameId)
      .limit(sql.placeholder("limit"))
      .prepare(),
    own: finishers(and(isListed, eq(attempts.playerId, param("viewerId")))).prepare(),
    ahead: db
      .select({ rows: count() })
      .from(attempts)
      .innerJoin(players, eq(players.id, attempts.playerId))
      .where(and(isListed, sql`${order} < (${param("outcome")}, ${param("value")}, ${param("tieBreak")})`))
      .prepare(),
  };
});

export function findChallenge(db: Db, token: string): StoredBoard | undefined {
  return statements(db).byToken.get({ token });
}

/** The token of the challenge that was made from a game. */
export function findChallengeSentFrom(db: Db, gameId: number): string | undefined {
  return statements(db).sentFrom.get({ gameId })?.token ?? undefined;
}

/** The game that a challenge was made from, unless it has been deleted. */
export function findSendersGame(db: Db, boardId: number): Pick<StoredGame, "id" | "playerId" | "boardId"> | undefined {
  return statements(db).original.get({ boardId });
}

export type OwnChallenge = Pick<StoredBoard, "id" | "mode" | keyof Size> & { token: string; finished: boolean };

/** The challenges that a player has sent or begun, the newest first, from one board back. */
export function challengesOf(db: Db, playerId: number, limit: number, from = Number.MAX_SAFE_INTEGER): OwnChallenge[] {
  return statements(db).ofPlayer.all({ playerId, from, limit });
}

/** The sender's row, if this viewer is shown it. */
export function findSender(db: Db, boardId: number, viewerId: number): Finisher | undefined {
  return statements(db).sender.get({ boardId, viewerId });
}

/** Whether a player has had a game, or a seat in one, on the board of which a challenge's is a copy. */
export function hasPlayedOriginal(db: Db, challengeBoardId: number, playerId: number): boolean {
  const original = findSendersGame(db, challengeBoardId);
  return original !== undefined && statements(db).playedOn.get({ ...original, playerId }) !== undefined;
}

/** The challenge's sender, if their win is held. */
export function findHeldSender(db: Db, boardId: number): number | undefined {
  return statements(db).held.get({ boardId })?.playerId;
}

export function topFinishers(db: Db, boardId: number, viewerId: number | null, limit: number): Finisher[] {
  return statements(db).top.all({ boardId, viewerId, limit });
}

export function findFinisher(db: Db, boardId: number, viewerId: number): (Finisher & { rank: number }) | undefined {
  const own = statements(db).own.get({ boardId, viewerId });
  return own && { ...own, rank: 1 + (statements(db).ahead.get({ ...own, boardId, viewerId })?.rows ?? 0) };
}
