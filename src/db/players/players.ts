import { and, eq, getTableColumns, ne } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { type Db, once, param, params } from "../database.ts";
import { devices, players } from "../schema.ts";

export type Player = typeof players.$inferSelect;

const selectByDevice = once((db) =>
  db
    .select(getTableColumns(players))
    .from(devices)
    .innerJoin(players, eq(players.id, devices.playerId))
    .where(eq(devices.tokenHash, param("tokenHash")))
    .prepare(),
);

/**
 * Every request asks whose cookie it has, and a read outside a transaction takes and drops a file lock. This process
 * forgets all when it changes a player. An operator's command, in another, shows within the time to live.
 */
const knownDevices = once(() => new LRUCache<string, Player>({ max: 5000, ttl: 5000, ttlResolution: 100 }));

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

const selectById = once((db) =>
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

const insert = once((db) => db.insert(players).values(params("publicId", "name")).returning().prepare());

export function insertPlayer(db: Db, publicId: string, name: string): Player {
  return insert(db).get({ publicId, name });
}

const insertDevice = once((db) => db.insert(devices).values(params("tokenHash", "playerId")).prepare());

export function addDevice(db: Db, tokenHash: string, playerId: number): void {
  insertDevice(db).run({ tokenHash, playerId });
}

export function updatePlayer(db: Db, id: number, change: Partial<Player>): void {
  forgetPlayers(db);
  db.update(players).set(change).where(eq(players.id, id)).run();
}

const selectByPublicId = once((db) =>
  db
    .select()
    .from(players)
    .where(eq(players.publicId, param("publicId")))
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

export function deletePlayer(db: Db, id: number): void {
  forgetPlayers(db);
  db.delete(players).where(eq(players.id, id)).run();
}
