import type { Db } from "../../db/database.ts";
import {
  addDevice,
  findPlayerByDevice,
  findPlayerByPublicId,
  insertPlayer,
  markActive,
  type Player,
  updatePlayer,
} from "../../db/visitors/players.ts";
import { DAY_MS } from "../../rules/calendar.ts";
import type { Random } from "../../rules/layout.ts";
import { STAND_IN } from "../../rules/name.ts";
import { nameKey } from "../../rules/name-key.ts";
import { Refusal } from "../../rules/refusal.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../rules/settings.ts";
import type { Dependencies } from "../dependencies.ts";
import { ROW_BYTES } from "../quota.ts";
import { hashToken, newToken } from "../tokens.ts";
import { type Transaction, write } from "../write.ts";
import { acceptedName } from "./names.ts";

/** Whoever sent a request. They become a stored player only at their first move, name or setting. */
export interface Visitor {
  readonly token: string;
  /** Where the request came from. Costs are charged to it, because a new cookie is free. */
  readonly address: string;
  readonly player: Player | undefined;
  readonly settings: Settings;
}

export function identify({ db }: Dependencies, { token, address }: Pick<Visitor, "token" | "address">): Visitor {
  const player = findPlayerByDevice(db, hashToken(token));
  return { token, address, player, settings: { ...DEFAULT_SETTINGS, ...player?.settings } };
}

/** A newcomer may have become a player since their request arrived, by this request or by another. */
export function refreshed(deps: Dependencies, visitor: Visitor): Visitor {
  return visitor.player ? visitor : identify(deps, visitor);
}

/** The visitor's player, created if need be. */
export function enrol(tx: Transaction, visitor: Visitor): Player {
  // Looked up again, because another request may have enrolled them while this one waited.
  const known = identify(tx, visitor).player;
  if (known && tx.now() - known.activeAt > DAY_MS) markActive(tx.db, known.id, tx.now());
  if (known) return known;
  tx.reserve(2 * ROW_BYTES);
  const player = insertPlayer(tx.db, newToken(), generatedName(tx.random), tx.now());
  addDevice(tx.db, hashToken(visitor.token), player.id);
  return player;
}

export function generatedName(random: Random): string {
  return `${STAND_IN} ${10_000 + random(90_000)}`;
}

/** Whether the owner has taken their name, and they have yet to choose another. */
export function hasResetName({ player }: Visitor): boolean {
  return player?.named === false && Boolean(player.settings.resetNames?.length);
}

export function setName(tx: Transaction, visitor: Visitor, typed: string): void {
  const name = acceptedName(tx.db, typed);
  const { id, settings, name: old } = enrol(tx, visitor);
  if (settings.resetNames?.includes(nameKey(name))) throw new Refusal("nameWasReset");
  updatePlayer(tx.db, id, {
    name,
    named: true,
    settings: name === old ? settings : { ...settings, renamedAt: tx.now() },
  });
}

export function rename(deps: Dependencies, visitor: Visitor, typed: string): Promise<void> {
  return write(deps, visitor, (tx) => setName(tx, visitor, typed));
}

export function changeSettings(deps: Dependencies, visitor: Visitor, change: Partial<Settings>): Promise<void> {
  return write(deps, visitor, (tx) => {
    const { id, settings } = enrol(tx, visitor);
    updatePlayer(tx.db, id, { settings: { ...settings, ...change } });
  });
}

export function existingPlayer(db: Db, publicId: string): Player {
  const player = findPlayerByPublicId(db, publicId);
  if (!player) throw new Refusal("unknownPlayer");
  return player;
}
