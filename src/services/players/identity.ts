import { inTransaction } from "../../db/database.ts";
import { eraseLeaver, findLeaver, markAsLeaver } from "../../db/players/erase.ts";
import {
  addDevice,
  findPlayerBySecretLink,
  type Player,
  removeDevice,
  removeOtherDevices,
  updatePlayer,
} from "../../db/players/players.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { inChargedTransaction } from "../play/quota.ts";
import { hashToken, newToken } from "../tokens.ts";
import { enrol, generatedName, identify, type Visitor } from "./visitors.ts";

/** Makes the token that lets another device become this player. It replaces any earlier one, and is shown once. */
export function createSecretLink(deps: Dependencies, visitor: Visitor): string {
  const token = newToken();
  inChargedTransaction(deps, visitor, () =>
    updatePlayer(deps.db, enrol(deps, visitor).id, { secretLinkHash: hashToken(token) }),
  );
  return token;
}

/** Ends the link, and signs out every other device, since any of them may have come in by it. */
export function revokeSecretLink({ db }: Dependencies, { player, token }: Visitor): void {
  if (!player) return;
  inTransaction(db, () => {
    updatePlayer(db, player.id, { secretLinkHash: null });
    removeOtherDevices(db, player.id, hashToken(token));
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
): { name: string; replaces?: string } {
  const owner = ownerOfLink(deps, token);
  return { name: owner.name, replaces: player?.id === owner.id ? undefined : player?.name };
}

/** Returns the device's new cookie. */
export function adoptSecretLink(deps: Dependencies, visitor: Visitor, token: string): string {
  const cookie = newToken();
  inChargedTransaction(deps, visitor, () => {
    deps.quota.checkRoomForNew(visitor);
    addDevice(deps.db, hashToken(cookie), ownerOfLink(deps, token).id);
    removeDevice(deps.db, hashToken(visitor.token));
  });
  return cookie;
}

/** It takes effect at once. Whatever does not go in the first batch is left to pruning. */
export function deleteEverything(deps: Dependencies, visitor: Visitor): void {
  const { db } = deps;
  inTransaction(db, () => {
    const { player } = identify(deps, visitor);
    if (!player) return;
    markAsLeaver(db, player.id, generatedName(deps.random));
    eraseLeaver(db, player.id);
  });
  if (findLeaver(db) !== undefined) deps.pruneSoon();
}
