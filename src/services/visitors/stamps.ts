// A page may stay open while its browser becomes another player. Its forms carry a stamp, which says whom it showed.
import { Refusal } from "../../rules/refusal.ts";
import { derivedToken } from "../tokens.ts";
import type { Visitor } from "./visitors.ts";

const NEWCOMER = "new-";

/** It goes by the cookie, so it still holds once the newcomer has become a player by playing. */
function newcomerStamp(token: string): string {
  return NEWCOMER + derivedToken(`stamp ${token}`);
}

export function stampOf({ player, token }: Visitor): string {
  return player?.publicId ?? newcomerStamp(token);
}

/** Refuses an act that was meant for another player. A program may send no stamp, and then its cookie decides. */
export function checkStamp({ player, token }: Visitor, stamp: string | undefined): void {
  if (stamp === undefined) return;
  if (!player && !stamp.startsWith(NEWCOMER)) throw new Refusal("signedOut");
  if (player && stamp !== player.publicId && stamp !== newcomerStamp(token)) {
    throw new Refusal("otherPlayer", { name: player.name, named: player.named });
  }
}
