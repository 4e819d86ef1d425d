import { findChallengeSentFrom } from "../../db/challenges.ts";
import { canChallenge, showChallenge } from "../challenges/challenges.ts";
import type { Dependencies } from "../dependencies.ts";
import { accessOf, existingGame } from "../games/access.ts";
import { seatOf } from "../play/moves.ts";
import { canInvite } from "../rooms/by-game.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { SharingView } from "./visible.ts";

/** The links of a game that this visitor may have. */
export function sharingOf(deps: Dependencies, visitor: Visitor, id: string): SharingView {
  const game = existingGame(deps, id);
  const seat = seatOf(deps, game, visitor);
  const token = game.challenge ?? (seat === 0 ? findChallengeSentFrom(deps.db, game.id) : undefined);
  return {
    challenge: token ? showChallenge(deps, visitor, token) : null,
    canChallenge: canChallenge(deps, game, visitor),
    isSealed: accessOf(deps, game, { ...visitor, player: undefined }) === "sealed",

    canInvite: seat === 0 && canInvite(deps, game),
  };
}
