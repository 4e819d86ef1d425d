import { LRUCache } from "lru-cache";
import type { StoredGame } from "../../db/play/games.ts";

/** Remembers what `replay` makes of a game that is over, because its last move asks several times, and every page again. */
export function remembered<T extends object>(replay: (game: StoredGame) => T): (game: StoredGame) => T {
  const known = new LRUCache<string, T>({ max: 1000 });
  return (game) => {
    // An ending may be rolled back, and the game then end otherwise.
    const key = `${game.publicId} ${game.log.length} ${game.log.subarray(-8).toString("hex")}`;
    const result = known.get(key) ?? replay(game);
    known.set(key, result);
    return result;
  };
}
