// A game may have a rival, which is a finished game on the same board.

import { LRUCache } from "lru-cache";
import type { Db } from "../../db/database.ts";
import { findAttempt } from "../../db/games/attempts.ts";
import type { StoredRival } from "../../db/games/rivals.ts";
import { findRival } from "../../db/games/rivals.ts";
import type { StoredGame } from "../../db/play/games.ts";
import { gameById } from "../../db/play/games.ts";
import { readLog } from "../../db/play/move-encoding.ts";
import { findImport } from "../../db/replays.ts";
import { isOver, percentCleared } from "../../rules/cell.ts";
import { traitsOf } from "../../rules/kind.ts";
import { requireLayout } from "../../rules/minefield.ts";
import { leadOfAttempt } from "../../rules/ranking.ts";
import { paceOf } from "../../rules/rival.ts";
import type { Dependencies } from "../dependencies.ts";
import { playerNameOf } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { RivalView } from "./visible.ts";

/** Every move shows its rival, whose game never changes. */
const paces = new LRUCache<string, readonly number[]>({ max: 1000 });

function paceOfRival(db: Db, { id, publicId }: StoredRival): readonly number[] {
  const known = paces.get(publicId);
  if (known) return known;
  const game = gameById(db, id);
  const pace = paceOf(requireLayout(game), readLog(game.log));
  paces.set(publicId, pace);
  return pace;
}

/** It is asked for at each move, so a game whose score is held or hidden meanwhile stops being a rival. */
export function rivalFor(
  { db }: Dependencies,
  { player }: Visitor,
  rivalId: number | null,
  game?: StoredGame,
): RivalView | null | undefined {
  if (rivalId === null) return undefined;
  const rival = findRival(db, rivalId);
  if (!rival) return null;
  const isOwn = rival.playerId === player?.id && !findImport(db, rival.id);
  return {
    name: isOwn ? null : playerNameOf(db, player?.id, rival),
    ms: rival.ms,
    isWon: rival.status === "won",
    pace: paceOfRival(db, rival),
    ownPercent: game ? percentCleared(game.mines, game.cells) : 0,
    lead: game && isOver(game.status) ? leadOver(db, game, rival) : undefined,
  };
}

/** A challenge goes by its table, in which a fair win is ahead of a quicker one that had help. */
function leadOver(db: Db, game: StoredGame, rival: StoredRival): number | undefined {
  const { boardId } = game;
  const [own, other] =
    traitsOf(game).contest === "challenge" && boardId !== null
      ? [game, rival].map(({ playerId }) => findAttempt(db, boardId, playerId))
      : [];
  if (own && other) return leadOfAttempt(own, other);
  if (game.status !== "won") return rival.status === "won" ? -1 : undefined;
  return rival.status === "won" ? Math.sign(rival.ms - game.elapsedMs) : 1;
}
