import { gradeOfDay } from "../../db/daily.ts";
import type { Db } from "../../db/database.ts";
import { findLatestGame, type StoredGame } from "../../db/play/games.ts";
import { lastMove } from "../../db/play/move-encoding.ts";
import { findImport } from "../../db/replays.ts";
import { findRoomOfGame } from "../../db/rooms/rooms.ts";
import { playerById } from "../../db/visitors/players.ts";
import { coveredCells, isOver, minesLeft } from "../../rules/cell.ts";
import { clockAt } from "../../rules/game.ts";
import { isShared, traitsOf } from "../../rules/kind.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { ShownName } from "../../rules/name.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { seatOf } from "../play/moves.ts";
import { notesOf } from "../play/notes.ts";
import { playerNameOf } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import type { Access } from "./access.ts";
import { accessOf, existingGame, haltOf } from "./access.ts";
import { clockOfDay } from "./daily-result.ts";
import { resultOf } from "./result.ts";
import { rivalFor } from "./rivals.ts";
import { seatsAt } from "./seats.ts";
import type { GameView, SavedGameView } from "./visible.ts";

/** Whether a game's room has gone on to another round. */
function hasMovedOn(db: Db, game: StoredGame): boolean {
  const room = findRoomOfGame(db, game.id);
  return room !== undefined && room.round !== room.gameRound;
}

/** Why nobody seems to be playing an unfinished game any more. */
function abandonmentOf({ db, now }: Dependencies, game: StoredGame): GameView["abandoned"] {
  if (isOver(game.status)) return undefined;
  const latest = traitsOf(game).isInRoom ? undefined : findLatestGame(db, game.playerId);
  if (hasMovedOn(db, game) || (latest && latest.id !== game.id && latest.movedAt >= game.movedAt)) return "movedOn";
  return now() - game.movedAt >= LIMITS.idleGameMs ? "idle" : undefined;
}

export function viewOf(deps: Dependencies, game: StoredGame, visitor: Visitor): SavedGameView {
  const seat = seatOf(deps, game, visitor);
  if (seat === undefined) return viewWith(deps, game, accessOf(deps, game, visitor));
  const rival = isShared(game) ? undefined : rivalFor(deps, visitor, game.rivalId, game);
  return Object.assign(viewWith(deps, game, "player"), { seat, rival, isReply: game.isReply });
}

/** The one place where a stored game, which knows its mines, becomes what somebody may be shown. */
export function viewWith(deps: Dependencies, game: StoredGame, access: Access): SavedGameView {
  const { status } = game;
  const view: SavedGameView = {
    id: game.publicId,
    kind: game.kind,
    mode: game.mode,
    role: access === "player" ? "player" : "watcher",
    size: sizeOf(game),
    status,
    clockMs: clockAt(game, deps.gameClock.read()),
    unranked: game.unranked,
    day: game.day,
    dayClock: game.day ? clockOfDay(deps, game.day) : null,
    grade: game.day ? gradeOfDay(deps.db, game.day) : null,
    sealed: true,
    version: 0,
    cells: coveredCells(game.cells.length),
    result: null,
  };
  if (access === "sealed") return view;
  const halt = haltOf(deps, game);
  if (halt?.reason === "countdown") return { ...view, sealed: false, status: "ready", halt };
  const isImported = traitsOf(game).isImported;
  if (access === "watcher") {
    const abandoned = abandonmentOf(deps, game);
    const canFollow = !isImported && playerById(deps.db, game.playerId).settings.followable === true;
    Object.assign(view, { abandoned, canFollow }, abandoned && { clockMs: game.elapsedMs });
  }
  return Object.assign(view, {
    halt,
    sealed: false,
    version: game.version,
    ...(status === "paused" ? { minesLeft: minesLeft(game.mines, game.cells) } : { cells: game.cells }),
    notes: notesOf(game),
    ...(isShared(game) && { seats: seatsAt(deps.db, game), hasMovedOn: hasMovedOn(deps.db, game) }),
    lastMove: lastMove(game.log),
    imported: isImported ? findImport(deps.db, game.id) : undefined,
    result: isOver(status) ? resultOf(deps, game) : null,
  });
}

export function showGame(
  deps: Dependencies,
  visitor: Visitor,
  id: string,
): { game: SavedGameView; playerName: ShownName } {
  const game = existingGame(deps, id);
  return { game: viewOf(deps, game, visitor), playerName: playerNameOf(deps.db, visitor.player?.id, game) };
}
