import { findGame, findLatestGame } from "../../db/play/games.ts";
import { playerById } from "../../db/visitors/players.ts";
import { isShared } from "../../rules/kind.ts";
import type { ShownName } from "../../rules/name.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { accessOf, existingGame } from "../games/access.ts";
import { viewOf, viewWith } from "../games/view.ts";
import type { SavedGameView } from "../games/visible.ts";
import { seatOf } from "../play/moves.ts";
import { playerNameOf } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { identify } from "../visitors/visitors.ts";

/** Refuses a visitor who may not see a game's cells. Says whether they play in it. */
export function checkWatcher(deps: Dependencies, visitor: Visitor, id: string): { isPlayer: boolean } {
  const access = accessOf(deps, existingGame(deps, id), visitor);
  if (access === "sealed") throw new Refusal("sealed");
  return { isPlayer: access === "player" };
}

/** A game at one moment, for any number of people who may see it. */
export interface GameState {
  readonly watched: SavedGameView;
  readonly playerName: ShownName;
  /** Whether it is played together, and this visitor is one of its players. */
  readonly hasSeat: (visitor: Visitor) => boolean;
}

/** Undefined if the game has been deleted. */
export function readGame(deps: Dependencies, id: string): GameState | undefined {
  const game = findGame(deps.db, id);
  if (!game) return undefined;
  const watched = viewWith(deps, game, "watcher");
  return {
    watched,
    playerName: playerNameOf(deps.db, undefined, game),
    hasSeat: (visitor) => isShared(game) && seatOf(deps, game, identify(deps, visitor)) !== undefined,
  };
}

/** The id of the latest game of this game's player, if they let their watchers follow. */
export function gameToFollow(deps: Dependencies, id: string): string {
  const { playerId } = existingGame(deps, id);
  const isAllowed = playerById(deps.db, playerId).settings.followable === true;
  return (isAllowed && findLatestGame(deps.db, playerId)?.publicId) || id;
}

/** A game as anyone may see it, whoever asks. */
export function showToStranger(deps: Dependencies, visitor: Visitor, id: string): SavedGameView {
  return viewOf(deps, existingGame(deps, id), { ...visitor, player: undefined });
}
