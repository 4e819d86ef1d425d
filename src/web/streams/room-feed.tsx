import { Door, doorOf } from "../../../views/rooms/door.tsx";
import { Duties, dutiesOf } from "../../../views/rooms/duties.tsx";
import { PastMatches, pastMatchesOf } from "../../../views/rooms/past-matches.tsx";
import { OwnStanding, People, peopleOf } from "../../../views/rooms/people.tsx";
import { type RoomProps, sceneOf } from "../../../views/rooms/props.ts";
import { newsOf, RoomTitle, RoundNews } from "../../../views/rooms/room-page.tsx";
import { Display, displayOf, onScreen } from "../../../views/rooms/screen.tsx";
import { ScreenControls, screenControlsOf } from "../../../views/rooms/screen-controls.tsx";
import { Today, todayPanelOf } from "../../../views/rooms/table.tsx";
import { titleOf } from "../../../views/rooms/words.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import { maySeeScreen, readRoom } from "../../services/rooms/showing.ts";
import { identify } from "../../services/visitors/visitors.ts";
import { BoardParts } from "./board-parts.tsx";
import { type Feed, type Part, panel, type Reader, type Showing } from "./feed.tsx";

/** `version` is that of the member's game, if they have one in a race. */
function panelsOf(props: RoomProps, version: number | undefined): Part[] {
  const { viewer, room, me } = props;
  // Forty racers are sent one rendering of the standings, and then a little that is their own.
  const people =
    room.stage === "race" && version !== undefined
      ? [
          panel(People, { ...peopleOf(props), ownId: undefined }),
          panel(OwnStanding, { t: viewer.t, room, ownId: me.id, version }),
        ]
      : [panel(People, peopleOf(props))];
  return [
    panel(RoundNews, { news: newsOf(props) }),
    ...people,
    panel(RoomTitle, { title: titleOf(viewer.t, room) }),
    ...(room.today.length > 0 ? [panel(Today, todayPanelOf(props))] : []),
    panel(Door, doorOf(props)),
    panel(Duties, dutiesOf(props)),
    panel(PastMatches, pastMatchesOf(props)),
  ];
}

/** A room, for its members and its large view. A racer's board is not in it: their own answers bring that. */
export function roomFeed(deps: Dependencies, code: string, refresh: () => void): Feed {
  const boardParts = new BoardParts(deps, refresh);
  const path = `/rooms/${code}`;
  return (touched) => {
    const state = readRoom(deps, code);
    if (!state) return { showTo: () => ({ onward: path }) };
    const { view: room, sharedView: game, raceGames, clock } = state;
    const boardFor = game && boardParts.next(game, touched);

    const showTo = (reader: Reader): Showing => {
      const { viewer, scene, page } = reader;
      const visitor = identify(deps, reader.visitor);
      const me = room.members.find(({ id }) => id === visitor.player?.id);
      const isOutdated = scene !== sceneOf(room, page === "screen" ? undefined : me);
      if (page === "screen") {
        if (isOutdated || !(me || maySeeScreen(deps, visitor, code))) return { onward: `${path}/screen` };
        const props = { viewer, room, clock, me, game };
        const parts = [panel(Display, displayOf(props)), panel(ScreenControls, screenControlsOf(props))];
        return { parts: boardFor ? [boardFor(onScreen(viewer), undefined), ...parts] : parts };
      }
      const isSeated = me?.seat !== undefined;
      if (isSeated && isOutdated && game && page === "game") return { onward: `/games/${game.id}` };
      if (!me || isOutdated) return { onward: path };
      const parts = panelsOf({ viewer, room, me, game: isSeated ? game : undefined }, raceGames.get(me.id)?.version);
      return { parts: boardFor && isSeated ? [boardFor(viewer, me.seat), ...parts] : parts };
    };
    const isRace = room.stage === "race";
    return { showTo, isTicking: isRace, restMs: isRace ? LIMITS.standingsMs : undefined };
  };
}
