import { Door, doorOf } from "../../../views/rooms/door.tsx";
import { Duties, dutiesOf } from "../../../views/rooms/duties.tsx";
import { OwnStanding, People, peopleOf } from "../../../views/rooms/people.tsx";
import { sceneOf } from "../../../views/rooms/props.ts";
import { newsOf, RoundNews } from "../../../views/rooms/room-page.tsx";
import { LIMITS } from "../../rules/limits.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { readRoom } from "../../services/rooms/showing.ts";
import { identify } from "../../services/visitors/visitors.ts";
import { BoardParts } from "./board-parts.tsx";
import { type Feed, panel, type Reader, type Showing } from "./feed.tsx";

/** A room, for its members. A racer's board is not in it: their own answers bring that. */
export function roomFeed(deps: Dependencies, code: string, refresh: () => void): Feed {
  const boardParts = new BoardParts(deps, refresh);
  return (touched) => {
    const state = readRoom(deps, code);
    if (!state) return { showTo: () => ({ onward: `/rooms/${code}` }) };
    const { view: room, sharedView: game, raceGames } = state;
    const boardFor = game && boardParts.next(game, touched);

    const showTo = ({ visitor, viewer, scene, page }: Reader): Showing => {
      const isScreen = page === "screen";
      const playerId = identify(deps, visitor).player?.id;
      const me = room.members.find(({ id }) => id === playerId);
      const isOutdated = scene !== undefined && scene !== sceneOf(room, me);
      if (me && isOutdated && game && page === "game") return { onward: `/games/${game.id}` };
      if (!me || isOutdated) return { onward: `/rooms/${code}${isScreen && me ? "/screen" : ""}` };

      const props = { viewer, room, me, game, isScreen };
      const version = raceGames.get(me.id)?.version;
      // Forty racers are sent one rendering of the standings, and then a little that is their own.
      const people =
        room.stage === "race" && version !== undefined && !isScreen
          ? [
              panel(People, { ...peopleOf(props), ownId: undefined }),
              panel(OwnStanding, { t: viewer.t, room, ownId: me.id, version }),
            ]
          : [panel(People, peopleOf(props))];
      const parts = [panel(RoundNews, { news: newsOf(props) }), ...people, panel(Door, doorOf(props))];
      if (isScreen) return { parts };
      parts.push(panel(Duties, dutiesOf(props)));
      return { parts: boardFor ? [boardFor(viewer, me.seat), ...parts] : parts };
    };
    const isTicking = room.startsIn !== null || room.endsIn !== null;
    return { showTo, isTicking, restMs: room.stage === "race" ? LIMITS.standingsMs : undefined };
  };
}
