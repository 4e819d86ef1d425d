import { findChallengeSentFrom } from "../../db/challenges.ts";
import { canChallenge, showChallenge } from "../challenges/challenges.ts";
import type { Context } from "../dependencies.ts";
import { existingGame, seatOf } from "../play/access.ts";
import type { Visitor } from "../players/visitors.ts";
import { canInvite } from "../rooms/groups.ts";
import type { SharingView } from "./visible.ts";

/** The links of a game that this visitor may have. An invitation is a right to move, so a watcher never gets it. */
export function sharingOf(context: Context, visitor: Visitor, id: string): SharingView {
  const game = existingGame(context, id);
  const seat = seatOf(context, game, visitor);
  const token = game.challenge ?? (seat === 0 ? findChallengeSentFrom(context.db, game.id) : undefined);
  return {
    challenge: token ? showChallenge(context, visitor, token) : null,
    canChallenge: canChallenge(context, game, visitor),
    invitation: seat === undefined ? null : game.invitation,
    canInvite: seat === 0 && canInvite(context, game),
    isGuest: seat !== undefined && seat > 0,
  };
}
