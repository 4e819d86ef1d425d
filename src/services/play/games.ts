import type { StoredGame } from "../../db/play/games.ts";
import { lastMove, logLength } from "../../db/play/move-log.ts";
import { playerById } from "../../db/players/players.ts";
import { coveredCells, isOver } from "../../rules/cell.ts";
import { clockAt } from "../../rules/game.ts";
import { traitsOf } from "../../rules/kind.ts";
import { isClick } from "../../rules/move.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../players/visitors.ts";
import { groupOf } from "../rooms/members.ts";
import { existingGame, isSealed, seatOf } from "./access.ts";
import { resultOf } from "./results.ts";
import type { GameView, SavedGameView } from "./visible.ts";

export function startNote(start: number | null): GameView["notes"] {
  return start === null ? undefined : new Map([[start, "start"]]);
}

/** Before the first open, where it will go. After it, in a group's game, where the last move was. */
function notesOf(game: StoredGame): GameView["notes"] {
  if (game.status === "ready") return startNote(game.start);
  const last = traitsOf(game).seats === "many" && game.status !== "paused" && lastMove(game.log);
  return last && isClick(last) ? new Map([[last.cell, "move"]]) : undefined;
}

/** The one place where a stored game, which knows its mines, becomes what may be shown. */
export function viewOf(deps: Dependencies, game: StoredGame, role: GameView["role"]): SavedGameView {
  const { status } = game;
  return {
    id: game.publicId,
    version: logLength(game.log),
    kind: game.kind,
    mode: game.mode,
    role,
    size: sizeOf(game),
    cells: status === "paused" ? coveredCells(game.cells.length) : game.cells,
    status,
    clockMs: clockAt(game, deps.now()),
    notes: notesOf(game),
    group: traitsOf(game).seats === "many" ? groupOf(deps, game) : undefined,
    unranked: game.unranked,
    day: game.day,
    lastMove: lastMove(game.log),
    result: isOver(status) ? resultOf(deps, game) : null,
  };
}

function seal({ id, kind, mode, role, size, cells, status, clockMs, unranked, day }: GameView): GameView {
  const covered = { cells: coveredCells(cells.length), version: 0, result: null, sealed: true };
  return { id, kind, mode, role, size, status, clockMs, unranked, day, ...covered };
}

export function showGame(deps: Dependencies, visitor: Visitor, id: string): { game: GameView; playerName: string } {
  const game = existingGame(deps, id);
  const role = seatOf(deps, game, visitor) === undefined ? "watcher" : "player";
  const view = viewOf(deps, game, role);
  return {
    game: isSealed(deps, game, visitor) ? seal(view) : view,
    playerName: playerById(deps.db, game.playerId).name,
  };
}
