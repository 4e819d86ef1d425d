import { readLog } from "../../db/play/move-encoding.ts";
import { findRoomForMove } from "../../db/rooms/rooms.ts";
import type { SentMove } from "../../rules/game.ts";
import { clockAt } from "../../rules/game.ts";
import { isShared } from "../../rules/kind.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isClick, isMark } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import { haltOf } from "../games/access.ts";
import { playMoves } from "../games/moves.ts";
import type { Authorised, Elsewhere, Played } from "../play/moves.ts";
import { isNeed, type Need, type Prepared } from "../play/prepare.ts";
import type { Transaction } from "../write.ts";
import { noteFinish } from "./races.ts";

/** Plays moves on a room's board. The room decides which of them count, and what follows from them. */
export function moveInRoom(tx: Transaction, request: Authorised, prepared: Prepared): Played | Elsewhere | Need {
  const { game, visitor } = request;
  const { player } = visitor;
  const room = game.id !== null && player && findRoomForMove(tx.db, game.id, player.id);
  // A board outlasts its room, and can still be played.
  if (!room) return playMoves(tx, request, prepared);
  if (!room.isCurrent) return { onward: `/games/${game.publicId}/next` };
  tx.presence.noteRequest({ roomId: room.roomId, playerId: player.id });

  const isRace = !isShared(game);
  const moves = isRace ? movesOfRacer(tx, request, room.endsAt) : movesOfSharer(tx, request);
  const played = playMoves(tx, { ...request, moves }, prepared);
  if (isNeed(played)) return played;
  if (isRace && game.status !== "won" && played.game.status === "won") noteFinish(tx, played.game);
  tx.publish(room.code, played.touched);
  return played;
}

/** Moves are dropped in the countdown, in a freeze and after the race's end. A race has no pause and no hint. */
function movesOfRacer(tx: Transaction, { game, moves }: Authorised, endsAt: number | null): readonly SentMove[] {
  if (haltOf(tx, game) || tx.gameClock.read() >= (endsAt ?? Infinity)) return [];
  if (!moves.every(isClick)) throw new Refusal("notInRace");
  return moves;
}

/** When two people reach for one mine, the slower one's click lands on a flag. It must not take that flag away. */
function movesOfSharer(tx: Transaction, { game, seat, moves }: Authorised): readonly SentMove[] {
  if (!moves.some(isMark) || tx.now() - game.movedAt >= LIMITS.sameFlagMs) return moves;
  const since = clockAt(game, tx.gameClock.read()) - LIMITS.sameFlagMs;
  const log = readLog(game.log);
  const isJustFlagged = (cell: number): boolean => {
    const last = log.findLast((move) => move.cell === cell && isMark(move));
    return last?.action === "flag" && last.seat !== seat && last.ms > since;
  };
  return moves.map((move) => (isMark(move) && isJustFlagged(move.cell) ? { ...move, action: "flag" } : move));
}
