import {
  addDevice,
  findPlayerByDevice,
  insertPlayer,
  markActive,
  type Player,
  updatePlayer,
} from "../../db/players/players.ts";
import { DAY_MS } from "../../rules/calendar.ts";
import type { Random } from "../../rules/layout.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../rules/settings.ts";
import type { Dependencies } from "../dependencies.ts";
import { inChargedTransaction } from "../quota.ts";
import { hashToken, newToken } from "../tokens.ts";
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

/** The visitor's player, created if need be. Call it inside a transaction. */
export function enrol(deps: Dependencies, visitor: Visitor): Player {
  // Looked up again, because another request may have enrolled them while this one waited.
  const known = identify(deps, visitor).player;
  if (known && deps.now() - known.activeAt > DAY_MS) markActive(deps.db, known.id, deps.now());
  if (known) return known;
  deps.quota.checkRoomForNew(visitor);
  const player = insertPlayer(deps.db, newToken(), generatedName(deps.random), deps.now());
  addDevice(deps.db, hashToken(visitor.token), player.id);
  return player;
}

export function generatedName(random: Random): string {
  return `Sweeper ${10_000 + random(90_000)}`;
}

export function rename(deps: Dependencies, visitor: Visitor, typed: string): void {
  const name = acceptedName(deps.db, typed);
  inChargedTransaction(deps, visitor, () => updatePlayer(deps.db, enrol(deps, visitor).id, { name, named: true }));
}

export function changeSettings(deps: Dependencies, visitor: Visitor, change: Partial<Settings>): void {
  inChargedTransaction(deps, visitor, () => {
    const { id, settings } = enrol(deps, visitor);
    updatePlayer(deps.db, id, { settings: { ...settings, ...change } });
  });
}
