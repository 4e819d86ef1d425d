import { and, eq } from "drizzle-orm";
import { type Db, param, params, perDatabase } from "../database.ts";
import { type StoredName, storedName } from "../players/names.ts";
import { players, seats } from "../schema.ts";

export interface Seat extends StoredName {
  readonly seat: number;
  readonly hasLeft: boolean;
}

const statements = perDatabase((db) => ({
  seats: db
    .select({ ...storedName, seat: seats.seat, hasLeft: seats.hasLeft })
    .from(seats)
    .innerJoin(players, eq(players.id, seats.playerId))
    .where(eq(seats.gameId, param("gameId")))
    .orderBy(seats.seat)
    .prepare(),
  seat: db
    .select({ seat: seats.seat })
    .from(seats)
    .where(and(eq(seats.gameId, param("gameId")), eq(seats.playerId, param("playerId")), eq(seats.hasLeft, false)))
    .prepare(),
  put: db
    .insert(seats)
    .values(params("gameId", "playerId", "seat", "hasLeft"))
    .onConflictDoUpdate({ target: [seats.gameId, seats.seat], set: params("hasLeft") })
    .prepare(),
}));

export function seatsOf(db: Db, gameId: number): Seat[] {
  return statements(db).seats.all({ gameId });
}

export function findSeat(db: Db, gameId: number, playerId: number): number | undefined {
  return statements(db).seat.get({ gameId, playerId })?.seat;
}

export function putSeat(db: Db, seat: { gameId: number; playerId: number; seat: number }, hasLeft = false): void {
  statements(db).put.run({ ...seat, hasLeft: Number(hasLeft) });
}
