import { Door } from "../../../views/rooms/door.tsx";
import { Duties } from "../../../views/rooms/duties.tsx";
import { People } from "../../../views/rooms/people.tsx";
import { sceneOf } from "../../../views/rooms/props.ts";
import { RoundNews } from "../../../views/rooms/room-page.tsx";
import type { Dependencies } from "../../services/dependencies.ts";
import { identify } from "../../services/players/visitors.ts";
import { readRoom } from "../../services/rooms/showing.ts";
import { BoardParts } from "./board-parts.tsx";
import type { Feed, Reader, Showing } from "./feed.ts";
import { keyOf, panel } from "./feed.ts";

/** Forty racers' moves go out together, twice a second. */
const RACE_REST_MS = 500;

/** A room, for its members. A racer's board is not in it: their own answers bring that. */
export function roomFeed(deps: Dependencies, code: string, refresh: () => void): Feed {
  const boardParts = new BoardParts(deps, refresh);
  return (touched) => {
    const state = readRoom(deps, code);
    if (!state) return { showTo: () => ({ onward: `/rooms/${code}` }) };
    const { view: room, sharedView: game, raceGames } = state;
    const boardFor = game && boardParts.next(game, touched);
    const people = room.members.map(({ id, name, isHost, isChosen, isWatching }) => [
      id,
      name,
      isHost,
      isChosen,
      isWatching,
    ]);
    const keys = {
      round: keyOf(
        room.stage,
        room.skippedBy,
        room.endsIn !== null,
        people.filter(([, , isHost]) => isHost),
      ),
      people: keyOf(room.members, room.standings, room.startsIn, room.endsIn, game?.group),
      door: keyOf(room.invitation),
      duties: keyOf(
        people,
        room.stage,
        room.members.some(({ points }) => points > 0),
      ),
    };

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
      const parts = [
        panel(`${keys.round}${size}${me.isHost}${ownVersion === undefined}`, () => <RoundNews {...props} />),
        panel(`${keys.people}${size}${me.id}v${ownVersion}`, () => <People {...props} ownVersion={ownVersion} />),
        panel(`${keys.door}${size}${me.isHost}`, () => <Door {...props} />),
      ];
      if (isScreen) return { parts };
      parts.push(panel(keys.duties + me.id, () => <Duties {...props} />));
      return { parts: boardFor ? [boardFor(viewer, me.seat), ...parts] : parts };
    };
    const isTicking = room.startsIn !== null || room.endsIn !== null;
    return { showTo, isTicking, restMs: room.stage === "race" ? RACE_REST_MS : undefined };
  };
}
