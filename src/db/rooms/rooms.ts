import {
  and,
  desc,
  eq,
  getTableColumns,
  inArray,
  isNotNull,
  isNull,
  lt,
  lte,
  max,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import { isLasting } from "../../rules/rooms.ts";
import { type Db, param, params, perDatabase } from "../database.ts";
import type { StoredGame } from "../play/games.ts";
import { MOVE_BYTES } from "../play/move-encoding.ts";
import { gameColumns } from "../play/move-log.ts";
import { games, members, players, rooms, roundGames } from "../schema.ts";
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
  lastMove: db
    .select({ at: max(games.movedAt) })
    .from(roundGames)
    .innerJoin(games, eq(games.id, roundGames.gameId))
    .where(and(eq(roundGames.roomId, param("id")), eq(roundGames.round, param("round"))))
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

/** When the room's latest round was last moved in, or 0 if it has no game. */
export function lastMoveInRound(db: Db, { id, round }: Room): number {
  return statements(db).lastMove.get({ id, round })?.at ?? 0;
}

/** The newest first, from before one of them. `text` is part of a name, or a code. */
export function namedRooms(db: Db, text: string, before: number, limit: number): Room[] {
  const isFound = or(sql`instr(lower(${rooms.title}), lower(${text}))`, eq(rooms.code, text.toUpperCase()));
  return db
    .select()
    .from(rooms)
    .where(and(isNotNull(rooms.title), lt(rooms.id, before), isFound))
    .orderBy(desc(rooms.id))
    .limit(limit)
    .all();
}

export function enterInRound(db: Db, { id: roomId, round }: Room, gameId: number): void {
  statements(db).enter.run({ gameId, roomId, round });
}

function lastActiveMember(db: Db, roomId: number): number {
  const found = db
    .select({ at: max(players.activeAt) })
    .from(members)
    .innerJoin(players, eq(players.id, members.playerId))
    .where(and(eq(members.roomId, roomId), eq(members.isRemoved, false)))
    .get();
  return found?.at ?? 0;
}

/**
 * Deletes up to `limit` rows of a room that nobody has visited since an instant, and returns how many rows changed. Its
 * games stay. A named room counts as visited whenever one of its members plays.
 */
export function pruneRoom(db: Db, before: number, limit: number): number {
  const idle = db
    .select()
    .from(rooms)
    .where(and(lt(rooms.activeAt, before), isNull(rooms.endsAt)))
    .get();
  if (!idle) return 0;
  const activeAt = isLasting(idle) ? lastActiveMember(db, idle.id) : 0;
  if (activeAt >= before) return db.update(rooms).set({ activeAt }).where(eq(rooms.id, idle.id)).run().changes;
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
