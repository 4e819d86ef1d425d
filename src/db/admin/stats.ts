import { and, eq, gte, min, sql } from "drizzle-orm";
import { dayOf } from "../../rules/calendar.ts";
import { type Db, param, params, perDatabase } from "../database.ts";
import { days, games, players } from "../schema.ts";

const statements = perDatabase((db) => ({
  markPlayed: db
    .update(players)
    .set({ playedOn: sql`${param("day")}` })
    .where(and(eq(players.id, param("playerId")), sql`${players.playedOn} is not ${param("day")}`))
    .returning({ joinedAt: players.joinedAt })
    .prepare(),
  add: db
    .insert(days)
    .values({ ...params("day", "players", "returning"), games: 1 })
    .onConflictDoUpdate({
      target: days.day,
      set: {
        players: sql`${days.players} + ${param("players")}`,
        returning: sql`${days.returning} + ${param("returning")}`,
        games: sql`${days.games} + 1`,
      },
    })
    .prepare(),
}));

/** Counts a game that has just begun, and each of its players for whom it is the day's first. */
export function countGame(db: Db, playerIds: readonly number[], now: number): void {
  const { markPlayed, add } = statements(db);
  const day = dayOf(now);
  const arrivals = playerIds.flatMap((playerId) => markPlayed.all({ playerId, day }));
  const returning = arrivals.filter(({ joinedAt }) => joinedAt < Date.parse(day));
  add.run({ day, players: arrivals.length, returning: returning.length });
}

export function countsSince(db: Db, day: string): (typeof days.$inferSelect)[] {
  return db.select().from(days).where(gte(days.day, day)).all();
}

export function firstCountedDay(db: Db): string | null {
  return (
    db
      .select({ day: min(days.day) })
      .from(days)
      .get()?.day ?? null
  );
}

/** When the first game that is still stored was last played, or the first day that was counted began, if that is earlier. */
export function firstVisit(db: Db): number | undefined {
  const game = db.select({ at: games.movedAt }).from(games).orderBy(games.id).limit(1).get();
  const counted = firstCountedDay(db);
  const instants = [game?.at, counted === null ? undefined : Date.parse(counted)].filter((each) => each !== undefined);
  return instants.length > 0 ? Math.min(...instants) : undefined;
}
