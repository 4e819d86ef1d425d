import type { Authorised, Played } from "../play/moves.ts";
import { tryMoves } from "../play/moves.ts";
import type { Need, Prepared } from "../play/prepare.ts";
import { isNeed } from "../play/prepare.ts";
import type { Transaction } from "../write.ts";
import { recordAttempt, recordEnd, recordStart } from "./records.ts";

/** Plays moves, and records in the same transaction what follows from a game's start and its end. */
export function playMoves(tx: Transaction, request: Authorised, prepared: Prepared): Played | Need {
  const played = tryMoves(tx, request, prepared);
  if (isNeed(played)) return played;
  if (played.isNew) recordAttempt(tx, played.game);
  if (played.hasBegun) recordStart(tx, played.game);
  return played.hasEnded ? { ...played, game: recordEnd(tx, played.game, request.visitor.address) } : played;
}
