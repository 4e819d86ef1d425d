import type { StoredGame } from "../../db/play/games.ts";
import { lastMove } from "../../db/play/move-log.ts";
import { versionOf } from "../../db/play/shelves.ts";
import { coveredCells, isOver, minesLeft } from "../../rules/cell.ts";
import { clockAt } from "../../rules/game.ts";
import { traitsOf } from "../../rules/kind.ts";
import { isClick } from "../../rules/move.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { nameShownTo } from "../players/names.ts";
import type { Visitor } from "../players/visitors.ts";
import { groupOf } from "../rooms/seats.ts";
import { accessOf, existingGame } from "./access.ts";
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

/** The one place where a stored game, which knows its mines, becomes what a visitor may be shown. */
export function viewOf(deps: Dependencies, game: StoredGame, visitor: Visitor): SavedGameView {
  const access = accessOf(deps, game, visitor);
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
    shownAt: deps.now(),
    sealed: true,
    version: 0,
    cells: coveredCells(game.cells.length),
    result: null,
  };
  if (access === "sealed") return view;
  return Object.assign(view, {
    sealed: false,
    version: versionOf(game),
    ...(status === "paused" ? { minesLeft: minesLeft(game.mines, game.cells) } : { cells: game.cells }),
    notes: notesOf(game),
    group: traitsOf(game).seats === "many" ? groupOf(deps, game) : undefined,
    lastMove: lastMove(game.log),
    result: isOver(status) ? resultOf(deps, game) : null,
  });
}

export function showGame(
  deps: Dependencies,
  visitor: Visitor,
  id: string,
): { game: SavedGameView; playerName: string } {
  const game = existingGame(deps, id);
  return { game: viewOf(deps, game, visitor), playerName: nameShownTo(deps.db, visitor.player?.id, game.playerId) };
}
