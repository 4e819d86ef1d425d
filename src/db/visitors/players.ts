import { and, type Column, eq, getTableColumns, ne, type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { nameKey } from "../../rules/name-key.ts";
import { type Db, param, params, perDatabase } from "../database.ts";
import { devices, players, tombstones } from "../schema.ts";

export type Player = typeof players.$inferSelect;

/** The condition that a player has no tombstone. */
export function isNotDeleted(playerId: Column): SQL {
  return sql`${playerId} not in (select player_id from ${tombstones})`;
}

const selectByDevice = perDatabase((db) =>
  db
    .select(getTableColumns(players))
    .from(devices)
    .innerJoin(players, eq(players.id, devices.playerId))
    .where(and(eq(devices.tokenHash, param("tokenHash")), isNotDeleted(players.id)))
    .prepare(),
);

/**
 * Every request looks up its cookie, and each read outside a transaction takes a file lock, so the answers are cached.
 * The cache is cleared when this process changes a player. A change made by the owner's command shows within 5 s.
 */
const knownDevices = perDatabase(() => new LRUCache<string, Player>({ max: 5000, ttl: 5000, ttlResolution: 100 }));

function forgetPlayers(db: Db): void {
  knownDevices(db).clear();
}

export function findPlayerByDevice(db: Db, tokenHash: string): Player | undefined {
  // What a transaction reads must be current, and may yet be rolled back.
  if (db.$client.inTransaction) return selectByDevice(db).get({ tokenHash });
  const known = knownDevices(db).get(tokenHash);
  if (known) return known;
  const player = selectByDevice(db).get({ tokenHash });
  if (player) knownDevices(db).set(tokenHash, player);
  return player;
}

const selectById = perDatabase((db) =>
  db
    .select()
    .from(players)
    .where(eq(players.id, param("id")))
    .prepare(),
);

export function playerById(db: Db, id: number): Player {
  const player = selectById(db).get({ id });
  if (!player) throw new Error(`Player ${id} is missing`);
  return player;
}

const insert = perDatabase((db) =>
  db
    .insert(players)
    .values({
      ...params("publicId", "name", "nameKey"),
      joinedAt: param("now"),
      activeAt: param("now"),
      keptAt: param("now"),
    })
    .returning()
    .prepare(),
);

export function insertPlayer(db: Db, publicId: string, name: string, now: number): Player {
  return insert(db).get({ publicId, name, nameKey: nameKey(name), now });
}

/** Only pruning reads this, so the cache may keep the older time. */
export function markActive(db: Db, id: number, activeAt: number): void {
  db.update(players).set({ activeAt }).where(eq(players.id, id)).run();
}

// The cookie may still be listed as a deleted player's.
const insertDevice = perDatabase((db) =>
  db
    .insert(devices)
    .values(params("tokenHash", "playerId"))
    .onConflictDoUpdate({ target: devices.tokenHash, set: params("playerId") })
    .prepare(),
);

export function addDevice(db: Db, tokenHash: string, playerId: number): void {
  insertDevice(db).run({ tokenHash, playerId });
}

export function updatePlayer(db: Db, id: number, change: Partial<Player>): void {
  forgetPlayers(db);
  const key = change.name === undefined ? undefined : nameKey(change.name);
  db.update(players)
    .set({ ...change, nameKey: key })
    .where(eq(players.id, id))
    .run();
}

const selectByPublicId = perDatabase((db) =>
  db
    .select()
    .from(players)
    .where(and(eq(players.publicId, param("publicId")), isNotDeleted(players.id)))
    .prepare(),
);

export function findPlayerByPublicId(db: Db, publicId: string): Player | undefined {
  return selectByPublicId(db).get({ publicId });
}

export function findPlayerBySecretLink(db: Db, hash: string): Player | undefined {
  return db.select().from(players).where(eq(players.secretLinkHash, hash)).get();
}

export function removeDevice(db: Db, tokenHash: string): void {
  forgetPlayers(db);
  db.delete(devices).where(eq(devices.tokenHash, tokenHash)).run();
}

export function removeOtherDevices(db: Db, playerId: number, keptHash: string): void {
  forgetPlayers(db);
  db.delete(devices)
    .where(and(eq(devices.playerId, playerId), ne(devices.tokenHash, keptHash)))
    .run();
}

export function deletePlayers(db: Db, condition: SQL | undefined): void {
  if (db.delete(players).where(condition).run().changes > 0) forgetPlayers(db);
}
