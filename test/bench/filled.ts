import { openDatabase } from "../../src/db/database.ts";
import { migrateDatabase } from "../../src/db/migrate.ts";
import { fill } from "../support/fill.ts";

/** Makes a database of made-up expert wins, ten to a player. */
export function filledDatabase(path, games, options = {}) {
  const db = openDatabase(path);
  migrateDatabase(db, "migrations");
  fill(db, { games, players: games / 10, now: Date.now(), ...options });
  return db;
}
