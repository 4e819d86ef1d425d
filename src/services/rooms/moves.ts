import type { StoredGame, UnsavedGame } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-encoding.ts";
import { findRoomForMove } from "../../db/rooms/rooms.ts";
import type { SentMove } from "../../rules/game.ts";
import { clockAt } from "../../rules/game.ts";
import { traitsOf } from "../../rules/kind.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isClick, isMark } from "../../rules/move.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { haltOf } from "../play/access.ts";
import type { Visitor } from "../visitors/visitors.ts";

/** What a game's room has to say about a request's moves. */
export interface Admission {
  /** The code of the room, whose pages are to hear of the moves. */
  readonly roomCode?: string;
  /** Whether the room has gone on to another round, or gone on without this player. */
  readonly isElsewhere: boolean;
  /** Whether moves are dropped: in a race's countdown, in a freeze, or after its end. */
  readonly isHalted: boolean;
}

export function admit(deps: Dependencies, { player }: Visitor, game: StoredGame | UnsavedGame): Admission {
  const room = game.id !== null && traitsOf(game).isInRoom && player && findRoomForMove(deps.db, game.id, player.id);
  if (!room) return { isElsewhere: false, isHalted: false };
  if (room.isCurrent) deps.presence.noteRequest({ roomId: room.roomId, playerId: player.id });
  const isLate = deps.gameClock.read() >= (room.endsAt ?? Infinity);
  return { roomCode: room.code, isElsewhere: !room.isCurrent, isHalted: isLate || haltOf(deps, game) !== undefined };
}

/** Those of a request's moves that a game in a room takes, as it takes them. */
export function admitted(
  deps: Dependencies,
  game: StoredGame | UnsavedGame,
  seat: number,
  moves: SentMove[],
): SentMove[] {
  const { rules, seats } = traitsOf(game);
  if (rules === "race" && !moves.every(isClick)) throw new Refusal("notInRace");
  if (seats !== "many" || !moves.some(isMark) || deps.now() - game.movedAt >= LIMITS.sameFlagMs) return moves;

  // Two people reach for one mine. The slower one's click lands on a flag, and must not take it away.
  const since = clockAt(game, deps.gameClock.read()) - LIMITS.sameFlagMs;
  const log = readLog(game.log);
  const isJustFlagged = (cell: number): boolean => {
    const last = log.findLast((move) => move.cell === cell && isMark(move));
    return last?.action === "flag" && last.seat !== seat && last.ms > since;
  };
  return moves.map((move) => (isMark(move) && isJustFlagged(move.cell) ? { ...move, action: "flag" } : move));
}
