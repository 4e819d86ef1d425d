// A lost cookie loses everything. So once a player has something to lose, one result offers to save their secret link.

import { clearedDaysOf } from "../../db/daily.ts";
import type { Db } from "../../db/database.ts";
import { totalsOf } from "../../db/games/totals.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { type Player, playerById, updatePlayer } from "../../db/visitors/players.ts";
import { streakOf } from "../../rules/daily.ts";
import { traitsOf } from "../../rules/kind.ts";

const [STREAK_TO_LOSE, WINS_TO_LOSE] = [3, 10];

function hasSomethingToLose(db: Db, { playerId, day }: StoredGame): boolean {
  if (day && streakOf(clearedDaysOf(db, playerId), day) >= STREAK_TO_LOSE) return true;
  return totalsOf(db, playerId).some(({ won }) => won >= WINS_TO_LOSE);
}

/** Call it after a win has been counted. A room's board is seen by all its members alike, so it makes no offer. */
export function considerLinkOffer(db: Db, won: StoredGame): void {
  const { id, settings, secretLinkHash } = playerById(db, won.playerId);
  if (secretLinkHash !== null || settings.linkOfferedOn !== undefined || traitsOf(won).isInRoom) return;
  if (hasSomethingToLose(db, won)) updatePlayer(db, id, { settings: { ...settings, linkOfferedOn: won.id } });
}

/** The fields of the form that makes the link, if this game's result is the one that offers it. */
export function linkOfferOn({ settings, secretLinkHash }: Player, game: StoredGame): Record<string, string> | null {
  if (settings.linkOfferedOn !== game.id || secretLinkHash !== null) return null;
  return { key: game.publicId, version: String(settings.linkVersion ?? 0) };
}
