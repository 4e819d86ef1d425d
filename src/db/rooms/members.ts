import { and, desc, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { param, params, perDatabase } from "../database.ts";
import { attempts, boards, clearedDays, members, players, rooms } from "../schema.ts";
import type { StoredName } from "../visitors/names.ts";
import { storedName } from "../visitors/names.ts";
import { isNotDeleted } from "../visitors/players.ts";
import type { Room } from "./rooms.ts";

type MemberRow = typeof members.$inferSelect;
export type StoredMember = StoredName & Pick<MemberRow, "isWatching" | "seenAt">;

/** Names one player's place in one room. */
export interface Membership {
  readonly roomId: number;
  readonly playerId: number;
}

const isMember = and(eq(members.roomId, param("roomId")), eq(members.isRemoved, false));
const { isWatching, seenAt } = members;

const statements = perDatabase((db) => ({
  ofRoom: db
    .select({ ...storedName, order: members.id, isWatching, seenAt })
    .from(members)
    .innerJoin(players, eq(players.id, members.playerId))
    .where(and(isMember, isNotDeleted(members.playerId)))

    .prepare(),
  onDay: db
    .select({
      ...storedName,
      hasCleared: sql`${clearedDays.day} is not null`.mapWith(Boolean),
      hasFinished: attempts.finished,
    })
    .from(members)
    .innerJoin(players, eq(players.id, members.playerId))
    .leftJoin(clearedDays, and(eq(clearedDays.playerId, players.id), eq(clearedDays.day, param("day"))))
    .leftJoin(boards, eq(boards.day, param("day")))
    .leftJoin(attempts, and(eq(attempts.playerId, players.id), eq(attempts.boardId, boards.id)))
    .where(and(isMember, eq(players.hidden, false)))
    .prepare(),
  one: db
    .select({ seenAt })
    .from(members)
    .where(
      and(
        eq(members.roomId, param("roomId")),
        eq(members.isRemoved, param("isRemoved")),
        eq(members.playerId, param("playerId")),
      ),
    )
    .prepare(),
  roomsOfPlayer: db
    .select(getTableColumns(rooms))
    .from(members)
    .innerJoin(rooms, eq(rooms.id, members.roomId))
    .where(
      and(
        eq(members.playerId, param("playerId")),
        eq(members.isRemoved, false),
        sql`(${rooms.title} is not null) = ${param("isNamed")}`,
      ),
    )
    .orderBy(desc(members.seenAt))
    .limit(sql.placeholder("limit"))
    .prepare(),
  see: db
    .update(members)
    .set(params("seenAt"))
    .where(and(isMember, eq(members.playerId, param("playerId"))))
    .prepare(),
  seeRoom: db
    .update(rooms)
    .set({ activeAt: param("seenAt") })
    .where(eq(rooms.id, param("roomId")))
    .prepare(),
}));

/** In the order in which they joined. */
export function membersOf(db: Db, roomId: number): StoredMember[] {
  return statements(db)
    .ofRoom.all({ roomId })
    .sort((a, b) => a.order - b.order);
}

/** The members who are not hidden, with how far each has come on a day's board. */
export function membersOnDay(
  db: Db,
  roomId: number,
  day: string,
): (StoredName & { hasCleared: boolean; hasFinished: boolean | null })[] {
  return statements(db).onDay.all({ roomId, day });
}

export function isInRoom(db: Db, membership: Membership): boolean {
  return statements(db).one.get({ ...membership, isRemoved: 0 }) !== undefined;
}

export function wasRemoved(db: Db, membership: Membership): boolean {
  return removedAt(db, membership) !== undefined;
}

/** When someone who is still kept out was removed. */
export function removedAt(db: Db, membership: Membership): number | undefined {
  return statements(db).one.get({ ...membership, isRemoved: 1 })?.seenAt;
}

/** A player's named rooms and then their others, each by their latest visit. */
export function roomsOf(db: Db, playerId: number, limit: number): Room[] {
  return [1, 0].flatMap((isNamed) => statements(db).roomsOfPlayer.all({ playerId, isNamed, limit })).slice(0, limit);
}

export function markSeen(db: Db, membership: Membership, seenAt: number): void {
  if (statements(db).see.run({ ...membership, seenAt }).changes > 0)
    statements(db).seeRoom.run({ ...membership, seenAt });
}

export function insertMember(db: Db, membership: Membership, seenAt: number): void {
  db.insert(members)
    .values({ ...membership, seenAt })
    .run();
}

function rowOf({ roomId, playerId }: Membership): SQL | undefined {
  return and(eq(members.roomId, roomId), eq(members.playerId, playerId));
}

export function updateMember(db: Db, membership: Membership, change: Partial<MemberRow>): void {
  db.update(members).set(change).where(rowOf(membership)).run();
}

export function deleteMember(db: Db, membership: Membership): void {
  db.delete(members).where(rowOf(membership)).run();
}

export function forgetRemoved(db: Db, roomId: number): void {
  db.delete(members)
    .where(and(eq(members.roomId, roomId), eq(members.isRemoved, true)))
    .run();
}
