import { and, eq, isNull, sql } from "drizzle-orm";
import { nameKey } from "../../rules/name-key.ts";
import { type Db, param, perDatabase } from "../database.ts";
import { players } from "../schema.ts";
import { isNotDeleted } from "./players.ts";

/** All that decides how a player's name is shown. */
export interface StoredName {
  readonly playerId: number;
  readonly name: string;
  readonly named: boolean;
  readonly playerHidden: boolean;
  readonly key: string | null;
  readonly hasLookalike: boolean;
}

/** The columns of a `StoredName`, for any query that joins the players. */
export const storedName = {
  playerId: players.id,
  name: players.name,
  named: players.named,
  playerHidden: players.hidden,
  key: players.nameKey,
  hasLookalike:
    sql`exists (select 1 from players other where other.name_key = players.name_key and other.id <> players.id)`.mapWith(
      Boolean,
    ),
};

const select = perDatabase((db) =>
  db
    .select(storedName)
    .from(players)
    .where(eq(players.id, param("id")))
    .prepare(),
);

export function findNameOfPlayer(db: Db, id: number): StoredName | undefined {
  return select(db).get({ id });
}

const selectUndeleted = perDatabase((db) =>
  db
    .select(storedName)
    .from(players)
    .where(and(eq(players.id, param("id")), isNotDeleted(players.id)))
    .prepare(),
);

/** Undefined from the moment that the player is deleted, though their row may linger. */
export function findLivingName(db: Db, id: number): StoredName | undefined {
  return selectUndeleted(db).get({ id });
}

export function nameOfPlayer(db: Db, id: number): StoredName {
  const stored = findNameOfPlayer(db, id);
  if (!stored) throw new Error(`Player ${id} is missing`);
  return stored;
}

/** Gives a key to each name that has none, which a migration's SQL cannot do by itself. */
export function fillNameKeys(db: Db): void {
  // Looking first spares an ordinary start from waiting for the write lock.
  if (!db.select({ id: players.id }).from(players).where(isNull(players.nameKey)).get()) return;
  db.$client.function("key_of_name", nameKey);
  db.update(players)
    .set({ nameKey: sql`key_of_name(${players.name})` })
    .where(isNull(players.nameKey))
    .run();
}
