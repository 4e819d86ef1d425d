import { and, desc, eq, inArray, isNotNull, isNull, notExists, type SQL, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { bytesColumn } from "../play/move-log.ts";
import { attempts, boards, devices, games, members, players, seats, tombstones } from "../schema.ts";
import { withdrawBests } from "../scores/standings.ts";
import { deletePlayers, playerById, updatePlayer } from "../visitors/players.ts";
import { recordDeletion } from "./deletions.ts";

/** Each of these is a millisecond or two of work. */
const [GAMES_AT_A_TIME, BYTES_AT_A_TIME, ROWS_AT_A_TIME] = [50, 256 * 1024, 200];

function batchOfGames(db: Db, condition: SQL | undefined): number[] {
  const found = db
    .select({ id: games.id, bytes: bytesColumn })
    .from(games)
    .where(condition)
    .limit(GAMES_AT_A_TIME)
    .all();
  const ids: number[] = [];
  let total = 0;
  for (const { id, bytes } of found) {
    if (total >= BYTES_AT_A_TIME) break;
    ids.push(id);
    total += bytes;
  }
  return ids;
}

/** Deletes a batch of games, and those of their boards that nothing else needs. Returns how many games went. */
export function eraseGames(db: Db, condition: SQL | undefined): number {
  const ids = batchOfGames(db, condition);
  if (ids.length === 0) return 0;
  const challenges = db.select({ boardId: attempts.boardId }).from(attempts).where(inArray(attempts.gameId, ids)).all();
  const erased = db.delete(games).where(inArray(games.id, ids)).returning({ boardId: games.boardId }).all();
  const isUnused = and(
    notExists(db.select({ id: games.id }).from(games).where(eq(games.boardId, boards.id))),
    notExists(db.select({ id: attempts.gameId }).from(attempts).where(eq(attempts.boardId, boards.id))),
  );
  const boardIds = [...erased, ...challenges].flatMap(({ boardId }) => boardId ?? []);
  // The plus keeps SQLite from searching by the day, which nearly every board lacks.
  db.delete(boards)
    .where(and(inArray(boards.id, boardIds), isNull(sql`+${boards.day}`), isUnused))
    .run();
  return ids.length;
}

/** From this commit on the player is gone, to themselves and to everyone else. `erasePlayerRows` then deletes their rows. */
export function addTombstone(db: Db, playerId: number, name: string): void {
  db.insert(tombstones).values({ playerId }).onConflictDoNothing().run();
  // Hiding them takes them out of challenges' tables. A shared board shows a name for each seat, so theirs is replaced.
  updatePlayer(db, playerId, { name, hidden: true, secretLinkHash: null });
}

export function findTombstone(db: Db): number | undefined {
  return db.select().from(tombstones).get()?.playerId;
}

/** Gives a batch of a player's shared boards, latest first, to others who have a seat at them. Returns how many. */
function handOnSharedGames(db: Db, playerId: number): number {
  const heir = sql`(
    select other.player_id from seats other
    where other.game_id = games.id and other.player_id not in (select player_id from ${tombstones})
    order by other.has_left, other.seat limit 1
  )`;
  const batch = db
    .select({ id: games.id })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(and(eq(seats.playerId, playerId), eq(games.playerId, playerId), isNotNull(heir)))
    .orderBy(desc(seats.gameId))
    .limit(GAMES_AT_A_TIME);
  return db.update(games).set({ playerId: heir }).where(inArray(games.id, batch)).run().changes;
}

/** Deletes one batch of a deleted player's rows, starting with those that others can see. With the last batch the player goes too. */
export function erasePlayerRows(db: Db, playerId: number): void {
  const handedOn = handOnSharedGames(db, playerId);
  if (withdrawBests(db, playerId, ROWS_AT_A_TIME) === ROWS_AT_A_TIME || handedOn === GAMES_AT_A_TIME) return;
  for (const table of [members, seats, devices]) {
    const rows = db.select({ id: sql`rowid` }).from(table).where(eq(table.playerId, playerId)).limit(ROWS_AT_A_TIME);
    if (db.delete(table).where(inArray(sql`rowid`, rows)).run().changes === ROWS_AT_A_TIME) return;
  }
  const isTheirs = eq(games.playerId, playerId);
  eraseGames(db, isTheirs);
  if (db.select({ id: games.id }).from(games).where(isTheirs).get()) return;
  recordDeletion(db, playerById(db, playerId).publicId);
  deletePlayers(db, eq(players.id, playerId));
}
