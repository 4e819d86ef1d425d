import { addTombstone, erasePlayerRows, findTombstone } from "../../db/players/erase.ts";
import { roomsOf } from "../../db/rooms/members.ts";
import { roomsRacedBy } from "../../db/rooms/rooms.ts";
import {
  addDevice,
  findPlayerBySecretLink,
  type Player,
  removeDevice,
  removeOtherDevices,
  updatePlayer,
} from "../../db/visitors/players.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { ShownName } from "../../rules/name.ts";
import { ownName } from "../../rules/name.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { ROW_BYTES } from "../quota.ts";
import { afterDeletion } from "../rooms/membership.ts";
import { keepProgressOf } from "../rooms/results.ts";
import { derivedToken, hashToken, newToken } from "../tokens.ts";
import { enrol, generatedName, identify, type Visitor } from "../visitors/visitors.ts";
import { FREE, type Transaction, write } from "../write.ts";

function signedInPlayer(deps: Dependencies, visitor: Visitor): Player {
  const { player } = identify(deps, visitor);
  if (!player) throw new Refusal("signedOut");
  return player;
}

export function linkVersionOf({ settings }: Player): number {
  return settings.linkVersion ?? 0;
}

function setSecretLink({ db }: Transaction, player: Player, secretLinkHash: string | null): void {
  const settings = { ...player.settings, linkVersion: linkVersionOf(player) + 1 };
  updatePlayer(db, player.id, { secretLinkHash, settings });
}

/**
 * Makes the token that lets another device become this player, in place of any earlier one. The same `key` gives the
 * same token, so a reload shows the link again. `version` keeps a reload from bringing back one that has since ended.
 */
export async function createSecretLink(
  deps: Dependencies,
  visitor: Visitor,
  { key = newToken(), version }: { key?: string; version?: number },
): Promise<string> {
  const token = derivedToken(`link ${visitor.token} ${version} ${key}`);
  await write(deps, visitor, (tx) => {
    const player = enrol(tx, visitor);
    if (player.secretLinkHash === hashToken(token)) return;
    if (version !== undefined && version !== linkVersionOf(player)) throw new Refusal("linkChanged");
    setSecretLink(tx, player, hashToken(token));
  });
  return token;
}

/** Ends the link, and signs out every other device, since any of them may have come in by it. */
export function revokeSecretLink(deps: Dependencies, visitor: Visitor): Promise<void> {
  return write(deps, FREE, (tx) => {
    const player = signedInPlayer(tx, visitor);
    setSecretLink(tx, player, null);
    removeOtherDevices(tx.db, player.id, hashToken(visitor.token));
  });
}

function ownerOfLink({ db }: Dependencies, token: string): Player {
  const player = findPlayerBySecretLink(db, hashToken(token));
  if (!player) throw new Refusal("unknownLink");
  return player;
}

/** Who the link would make the visitor, and who they would stop being. */
export function previewSecretLink(
  deps: Dependencies,
  { player }: Visitor,
  token: string,
): { name: ShownName; replaces?: ShownName } {
  const owner = ownerOfLink(deps, token);
  return { name: ownName(owner), replaces: player && player.id !== owner.id ? ownName(player) : undefined };
}

/** Returns the device's new cookie. It gives up no player but the one that the page, by its `stamp`, warned of. */
export async function adoptSecretLink(
  deps: Dependencies,
  visitor: Visitor,
  token: string,
  stamp?: string,
): Promise<string> {
  const cookie = newToken();
  await write(deps, visitor, (tx) => {
    tx.reserve(ROW_BYTES);
    const [owner, { player }] = [ownerOfLink(tx, token), identify(tx, visitor)];
    if (player && player.id !== owner.id && stamp !== undefined && stamp !== player.publicId) {
      throw new Refusal("otherPlayer", { name: player.name, named: player.named });
    }
    addDevice(tx.db, hashToken(cookie), owner.id);
    removeDevice(tx.db, hashToken(visitor.token));
  });
  return cookie;
}

/** It takes effect at once. Whatever does not go in the first batch is left to pruning. */
export async function deleteEverything(deps: Dependencies, visitor: Visitor): Promise<void> {
  const { db } = deps;
  await write(deps, FREE, (tx) => {
    const player = signedInPlayer(tx, visitor);
    const rooms = [...roomsRacedBy(db, player.id), ...roomsOf(db, player.id, LIMITS.roomsListed)];
    keepProgressOf(db, player.id);
    addTombstone(db, player.id, generatedName(deps.random));
    afterDeletion(tx, rooms);
    erasePlayerRows(db, player.id);
  });
  if (findTombstone(db) !== undefined) deps.pruneSoon();
}
