import { Seats } from "../../../views/games/seats.tsx";
import { isOver } from "../../rules/cell.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { readGame } from "../../services/sharing/watching.ts";
import { BoardParts } from "./board-parts.tsx";
import { type Feed, panel } from "./feed.tsx";

/** A game, for its watchers. Those who play it together have their room's stream. */
export function gameFeed(deps: Dependencies, id: string, refresh: () => void): Feed {
  const boardParts = new BoardParts(deps, refresh);
  const onward = `/games/${id}`;
  return (touched) => {
    const state = readGame(deps, id);
    if (!state) return { showTo: () => ({ onward }) };
    const { watched: game, playerName, hasSeat } = state;
    const boardFor = boardParts.next(game, touched, playerName);
    const isLast = game.seats ? game.hasMovedOn : isOver(game.status);

    return {
      showTo: ({ visitor, viewer }) => {
        // A watcher has joined, in another tab.
        if (hasSeat(visitor)) return { onward: isLast ? `${onward}/next` : onward };
        const seats = game.seats ? [panel(Seats, { t: viewer.t, seats: game.seats })] : [];
        return { parts: [boardFor(viewer, undefined), ...seats], isLast };
      },
    };
  };
}
