import { LRUCache } from "lru-cache";
import type { StoredGame } from "../../db/play/games.ts";
import { logLength } from "../../db/play/move-encoding.ts";

/** A shorter log is replayed in well under a millisecond. */
const LONG_LOG = 1000;

/** Remembers what `replay` makes of a long game that is over, because every page and answer of that game asks again. */
export function remembered<T extends object>(replay: (game: StoredGame) => T): (game: StoredGame) => T {
  const known = new LRUCache<string, T>({ max: 1000 });
  return (game) => {
    if (logLength(game.log) < LONG_LOG) return replay(game);
    // An ending may be rolled back, and the game then end otherwise.
    const key = `${game.publicId} ${game.log.length} ${game.log.subarray(-8).toString("hex")}`;
    const result = known.get(key) ?? replay(game);
    known.set(key, result);
    return result;
  };
}
