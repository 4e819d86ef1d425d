import { and, eq, getTableColumns, inArray, isNotNull, isNull, lt, lte, type SQL, sql } from "drizzle-orm";
import { type Db, param, params, perDatabase } from "../database.ts";
import type { StoredGame } from "../play/games.ts";
import { MOVE_BYTES } from "../play/move-encoding.ts";
import { gameColumns } from "../play/move-log.ts";
import { games, members, rooms, roundGames } from "../schema.ts";
import { isNotDeleted } from "../visitors/players.ts";

export type Room = typeof rooms.$inferSelect;

function roomFinder(condition: SQL): (db: Db, key: string | number) => Room | undefined {
  const select = perDatabase((db) => db.select().from(rooms).where(condition).prepare());
  return (db, key) => select(db).get({ key });
}

export const findRoom = roomFinder(eq(rooms.code, param("key")));
export const findRoomByInvitation = roomFinder(eq(rooms.invitation, param("key")));
export const findRoomRacingOn = roomFinder(eq(rooms.boardId, param("key")));

export function insertRoom(db: Db, room: typeof rooms.$inferInsert): Room {
  return db.insert(rooms).values(room).returning().get();
}

export function updateRoom(db: Db, id: number, change: Partial<Room>): Room {
  return db.update(rooms).set(change).where(eq(rooms.id, id)).returning().get();
}

/** As much of a game as the standings need. */
export interface RoundGame extends Pick<StoredGame, "id" | "publicId" | "playerId" | "status" | "cells" | "elapsedMs"> {
  readonly version: number;
  /** Its last move alone. */
  readonly log: Buffer;
}

const { id, publicId, playerId, status, cells, elapsedMs, version } = gameColumns;
const log = sql<Buffer>`substr(${games.log}, ${sql.raw(String(-MOVE_BYTES))})`;

const statements = perDatabase((db) => ({
  roomOfGame: db
    .select({ ...getTableColumns(rooms), gameRound: roundGames.round })
    .from(roundGames)
    .innerJoin(rooms, eq(rooms.id, roundGames.roomId))
    .where(eq(roundGames.gameId, param("gameId")))
    .prepare(),
  racing: db
    .select()
    .from(rooms)
    .where(lte(rooms.endsAt, param("endsBy")))
    .prepare(),
  admission: db
    .select({
      roomId: rooms.id,
      code: rooms.code,
      endsAt: rooms.endsAt,
      isCurrent: sql<number>`${rooms.round} = ${roundGames.round} and ${members.id} is not null`,
    })
    .from(roundGames)
    .innerJoin(rooms, eq(rooms.id, roundGames.roomId))
    .leftJoin(
      members,
      and(eq(members.roomId, rooms.id), eq(members.isRemoved, false), eq(members.playerId, param("playerId"))),
    )
    .where(eq(roundGames.gameId, param("gameId")))
    .prepare(),
  gamesOfRound: db
    .select({ id, publicId, playerId, status, cells, elapsedMs, version, log })
    .from(roundGames)
    .innerJoin(games, eq(games.id, roundGames.gameId))
    .where(and(eq(roundGames.roomId, param("id")), eq(roundGames.round, param("round")), isNotDeleted(games.playerId)))
    .prepare(),
  enter: db
    .insert(roundGames)
    .values(params("gameId", "roomId", "round"))
    .prepare(),
}));

/** The rooms that have a race on, or only those whose race ends by a reading of the game clock. */
export function racingRooms(db: Db, endsBy = Number.MAX_SAFE_INTEGER): Room[] {
  return statements(db).racing.all({ endsBy });
}

/** The rooms that have a race on in which a player has a game. They may have left the room since. */
export function roomsRacedBy(db: Db, playerId: number): Room[] {
  return db
    .select(getTableColumns(rooms))
    .from(rooms)
    .crossJoin(games)
    .innerJoin(roundGames, and(eq(roundGames.gameId, games.id), eq(roundGames.roomId, rooms.id)))
    .where(and(isNotNull(rooms.endsAt), eq(games.boardId, rooms.boardId), eq(games.playerId, playerId)))
    .all();
}

/** The room in which a game was a round, and the number of that round. */
export function findRoomOfGame(db: Db, gameId: number): (Room & { gameRound: number }) | undefined {
  return statements(db).roomOfGame.get({ gameId });
}

/** The little that every move needs of its game's room. `isCurrent` is 1 if this is its round, and the player a member. */
export function findRoomForMove(
  db: Db,
  gameId: number,
  playerId: number,
): (Pick<Room, "code" | "endsAt"> & { roomId: number; isCurrent: number }) | undefined {
  return statements(db).admission.get({ gameId, playerId });
}

export function gamesOfRound(db: Db, { id, round }: Room): RoundGame[] {
  return statements(db).gamesOfRound.all({ id, round });
}

export function enterInRound(db: Db, { id: roomId, round }: Room, gameId: number): void {
  statements(db).enter.run({ gameId, roomId, round });
}

/** Deletes up to `limit` rows of a room that nobody has visited since an instant. Its games stay. Returns how many went. */
export function pruneRoom(db: Db, before: number, limit: number): number {
  const idle = db
    .select({ id: rooms.id })
    .from(rooms)
    .where(and(lt(rooms.activeAt, before), isNull(rooms.endsAt)))
    .get();
  if (!idle) return 0;
  const batch = db
    .select({ id: roundGames.gameId })
    .from(roundGames)
    .where(eq(roundGames.roomId, idle.id))
    .limit(limit);
  return (
    db.delete(roundGames).where(inArray(roundGames.gameId, batch)).run().changes ||
    db.delete(rooms).where(eq(rooms.id, idle.id)).run().changes
  );
}
