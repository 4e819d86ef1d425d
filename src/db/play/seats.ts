import { and, eq } from "drizzle-orm";
import type { Departure } from "../../rules/rooms.ts";
import { type Db, param, params, perDatabase } from "../database.ts";
import { players, seats } from "../schema.ts";
import { type StoredName, storedName } from "../visitors/names.ts";

export interface Seat extends StoredName {
  readonly seat: number;
  readonly hasLeft: boolean;
  readonly wasRemoved: boolean;
}

const statements = perDatabase((db) => ({
  seats: db
    .select({ ...storedName, seat: seats.seat, hasLeft: seats.hasLeft, wasRemoved: seats.wasRemoved })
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
    .values(params("gameId", "playerId", "seat", "hasLeft", "wasRemoved"))
    .onConflictDoUpdate({ target: [seats.gameId, seats.seat], set: params("hasLeft", "wasRemoved") })
    .prepare(),
}));

export function seatsOf(db: Db, gameId: number): Seat[] {
  return statements(db).seats.all({ gameId });
}

export function findSeat(db: Db, gameId: number, playerId: number): number | undefined {
  return statements(db).seat.get({ gameId, playerId })?.seat;
}

export function putSeat(db: Db, seat: { gameId: number; playerId: number; seat: number }, departure?: Departure): void {
  statements(db).put.run({
    ...seat,
    hasLeft: Number(departure !== undefined),
    wasRemoved: Number(departure === "removed"),
  });
}
