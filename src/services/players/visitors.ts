import { inTransaction } from "../../db/database.ts";
import { addDevice, findPlayerByDevice, insertPlayer, type Player, updatePlayer } from "../../db/players/players.ts";
import type { Random } from "../../rules/layout.ts";
import { checkedName } from "../../rules/name.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../rules/settings.ts";
import type { Context } from "../dependencies.ts";
import { hashToken, newToken } from "../tokens.ts";

/** Whoever sent a request. They become a stored player only when they first do something worth keeping. */
export interface Visitor {
  readonly token: string;
  readonly player: Player | undefined;
  readonly settings: Settings;
}

export function identify({ db }: Context, token: string): Visitor {
  const player = findPlayerByDevice(db, hashToken(token));
  return { token, player, settings: { ...DEFAULT_SETTINGS, ...player?.settings } };
}

/** The visitor's player, created if need be. Call it inside a transaction. */
export function enrol(context: Context, visitor: Visitor): Player {
  // Looked up again, because another request may have enrolled them while this one waited.
  const known = identify(context, visitor.token).player;
  if (known) return known;
  const player = insertPlayer(context.db, newToken(), generatedName(context.random));
  addDevice(context.db, hashToken(visitor.token), player.id);
  return player;
}

export function generatedName(random: Random): string {
  return `Sweeper ${10_000 + random(90_000)}`;
}

export function rename(context: Context, visitor: Visitor, typed: string): void {
  const name = checkedName(typed);
  inTransaction(context.db, () => updatePlayer(context.db, enrol(context, visitor).id, { name, named: true }));
}

export function changeSettings(context: Context, visitor: Visitor, change: Partial<Settings>): void {
  inTransaction(context.db, () => {
    const { id, settings } = enrol(context, visitor);
    updatePlayer(context.db, id, { settings: { ...settings, ...change } });
  });
}
