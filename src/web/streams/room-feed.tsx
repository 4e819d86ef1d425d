import { Door } from "../../../views/rooms/door.tsx";
import { Duties } from "../../../views/rooms/duties.tsx";
import { OwnPlace } from "../../../views/rooms/own-place.tsx";
import { OwnRow, People } from "../../../views/rooms/people.tsx";
import { sceneOf } from "../../../views/rooms/props.ts";
import { RoundNews } from "../../../views/rooms/room-page.tsx";
import { LIMITS } from "../../rules/limits.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { RoomState } from "../../services/rooms/showing.ts";
import { readRoom } from "../../services/rooms/showing.ts";
import { identify } from "../../services/visitors/visitors.ts";
import { BoardParts } from "./board-parts.tsx";
import type { Feed, Reader, Showing } from "./feed.ts";
import { keyOf, panel } from "./feed.ts";

/** What each panel shows, apart from who is reading it. */
function keysOf({ view: room, sharedView }: RoomState): Record<"news" | "people" | "door" | "duties", string> {
  const { round, stage, members } = room;
  // Who is here changes often, and must not redraw the host's forms.
  const roles = members.map(({ id, name, isHost, isChosen, isWatching }) => [id, name, isHost, isChosen, isWatching]);
  const hasPoints = members.some(({ points }) => points > 0);
  return {
    news: keyOf(stage, room.skippedBy, room.endsIn !== null, members.find(({ isHost }) => isHost)?.name),
    people: keyOf(round, members, room.standings, room.startsIn, room.endsIn, sharedView?.seats),
    door: keyOf(room.invitation),
    duties: keyOf(round, stage, roles, hasPoints),
  };
}

/** A room, for its members. A racer's board is not in it: their own answers bring that. */
export function roomFeed(deps: Dependencies, code: string, refresh: () => void): Feed {
  const boardParts = new BoardParts(deps, refresh);
  return (touched) => {
    const state = readRoom(deps, code);
    if (!state) return { showTo: () => ({ onward: `/rooms/${code}` }) };
    const { view: room, sharedView: game, raceGames } = state;
    const boardFor = game && boardParts.next(game, touched);
    const keys = keysOf(state);

    const showTo = ({ visitor, viewer, scene, page }: Reader): Showing => {
      const isScreen = page === "screen";
      const playerId = identify(deps, visitor).player?.id;
      const me = room.members.find(({ id }) => id === playerId);
      const isOutdated = scene !== undefined && scene !== sceneOf(room, me);
      if (me && isOutdated && game && page === "game") return { onward: `/games/${game.id}` };
      if (!me || isOutdated) return { onward: `/rooms/${code}${isScreen && me ? "/screen" : ""}` };

      const props = { viewer, room, me, game, isScreen, swap: "outerMorph" } as const;
      const ownVersion = raceGames.get(me.id)?.version;
      const size = isScreen ? "s" : "m";
      // Forty racers are sent one rendering of the standings, and then a little that is their own.
      const people =
        room.stage === "race" && ownVersion !== undefined && !isScreen
          ? [
              panel(keys.people, () => <People {...props} me={undefined} />),
              panel(`${keys.people}m${me.id}v${ownVersion}`, () => (
                <>
                  <OwnRow {...props} />
                  <OwnPlace {...props} version={ownVersion} />
                </>
              )),
            ]
          : [panel(`${keys.people}${size}${me.id}`, () => <People {...props} />)];
      const parts = [
        panel(`${keys.news}${size}${me.isHost}${ownVersion === undefined}`, () => <RoundNews {...props} />),
        ...people,
        panel(`${keys.door}${size}${me.isHost}`, () => <Door {...props} />),
      ];
      if (isScreen) return { parts };
      parts.push(panel(keys.duties + me.id, () => <Duties {...props} />));
      return { parts: boardFor ? [boardFor(viewer, me.seat), ...parts] : parts };
    };
    const isTicking = room.startsIn !== null || room.endsIn !== null;
    return { showTo, isTicking, restMs: room.stage === "race" ? LIMITS.standingsMs : undefined };
  };
}
