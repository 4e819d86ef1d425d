// The large view, for a projector. It shows nothing that is one member's own, and no racer's cells.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import type { MemberView, RaceClock, RoomView } from "../../src/services/rooms/visible.ts";
import { GameBoard } from "../games/board.tsx";
import { Seats } from "../games/seats.tsx";
import { minutesAndSeconds } from "../ui/format.ts";
import { LanguageKey } from "../ui/language-picker.tsx";
import { PlayerName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import type { Swap } from "../ui/parts.tsx";
import { withElement } from "../ui/parts.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { RELOAD_SECONDS, Stream } from "../ui/stream.tsx";
import { Unreachable } from "../ui/unreachable.tsx";
import type { Reach, Viewer } from "../ui/viewer.ts";
import { Code } from "./door.tsx";
import { isFinal, sceneOf } from "./props.ts";
import { Podium, RoundTable, TotalsTable } from "./results.tsx";
import { ScreenControls, screenControlsOf } from "./screen-controls.tsx";
import { ScreenRace } from "./screen-race.tsx";
import { leadOf, roundName, titleOf, whatIsPlayed } from "./words.ts";

export interface ScreenProps {
  viewer: Viewer;
  room: RoomView;
  clock: RaceClock | undefined;
  me: MemberView | undefined;
  game: GameView | undefined;
}

interface DisplayProps extends Pick<ScreenProps, "room" | "clock"> {
  t: Texts;
  reach: Reach;
  seats: GameView["seats"];
  /** Whether this is the host's own browser, from which they start a match as a watcher. */
  isHosts: boolean;
}

export function displayOf({ viewer: { t, reach }, room, clock, me, game }: ScreenProps): DisplayProps {
  return { t, reach: reach(), room, clock, seats: game?.seats, isHosts: me?.isChosen === true };
}

/** As many rows as can be read from the back of a room, beside a podium. */
const ROWS = 10;
/** Past this many, a lobby's names are smaller. */
const CROWD = 14;

function captionOf({ t, room, clock, reach }: DisplayProps): string[] {
  const { stage, invitation, code } = room;
  const board = whatIsPlayed(t, room);
  const wayIn = invitation ? [t.rooms.joinWith({ address: `${new URL(reach.origin).host}/rooms`, code })] : [];
  if (invitation && reach.obstacle) wayIn.push(t.site.onlyHere);
  if (stage === "lobby") return board;
  if (stage === "together") return [board[0], ...wayIn];
  if (stage === "podium") return [isFinal(room) ? t.rooms.finalStandings : roundName(t, room), ...wayIn];
  return clock
    ? [roundName(t, room), t.rooms.timeLeft({ time: minutesAndSeconds(t, clock.left) })]
    : [roundName(t, room)];
}

const Lobby: FC<DisplayProps> = ({ t, reach, isHosts, room: { code, invitation, members } }) => {
  // A host with no name has yet to say that they race.
  const here = members.filter(
    (each) => each.presence === "here" && !each.isWatching && ((each.isNamed && !isHosts) || !each.isChosen),
  );
  return (
    <div class="lobby">
      {invitation ? (
        <div class="ways-in">
          <div>
            <p>
              {withElement(
                (address) => t.rooms.joinAt({ address }),
                <b dir="ltr">{new URL(reach.origin).host}/rooms</b>,
              )}
            </p>
            <Code code={code} />
            <Unreachable t={t} reach={reach} />
          </div>
          <QrCode link={`${reach.origin}/join/${invitation}`} label={t.rooms.qr} />
        </div>
      ) : (
        <p>{t.rooms.doorClosed}</p>
      )}
      <h2>{t.rooms.countHere({ count: here.length })}</h2>
      <ul class={here.length > CROWD ? "roster crowd" : "roster"}>
        {here.map(({ name }) => (
          <li>
            <PlayerName t={t} name={name} />
          </li>
        ))}
      </ul>
    </div>
  );
};

const Results: FC<DisplayProps> = ({ t, room }) => (
  <div class="results">
    <Podium t={t} room={room} />
    <div>
      <h2 class="with-name">{leadOf(t, room)}</h2>
      {isFinal(room) ? (
        <TotalsTable t={t} room={room} most={ROWS} withRound />
      ) : (
        <RoundTable t={t} room={room} most={ROWS} />
      )}
    </div>
  </div>
);

/** All that the stream redraws, apart from a shared board and the host's buttons. */
export const Display: FC<DisplayProps & { swap?: Swap }> = (props) => {
  const { t, room, clock, seats, swap } = props;
  const { stage, startsIn } = room;
  return (
    <div id="display" hx-swap-oob={swap}>
      <header>
        <a class="brand" href={`/rooms/${room.code}`} title={t.rooms.backToRoom}>
          <bdi>{room.title ?? t.site.name}</bdi>
        </a>
        <p class="race-clock">
          {startsIn === null ? clock && minutesAndSeconds(t, clock.run) : t.rooms.startsIn({ seconds: startsIn })}
        </p>
        <p>{captionOf(props).join(" · ")}</p>
      </header>
      {stage === "lobby" && <Lobby {...props} />}
      {stage === "race" && <ScreenRace t={t} standings={room.standings} />}
      {stage === "podium" && <Results {...props} />}
      {seats && <Seats t={t} seats={seats} members={room.members} />}
    </div>
  );
};

/** A large room is lit for the dark theme, and the board's size is the screen's to decide. */
export function onScreen(viewer: Viewer): Viewer {
  return { ...viewer, settings: { ...viewer.settings, theme: "dark", zoom: "fit" } };
}

export const ScreenPage: FC<ScreenProps> = (props) => {
  const { room, game } = props;
  const [viewer, path] = [onScreen(props.viewer), `/rooms/${room.code}`];
  const title = titleOf(viewer.t, room);
  // With no script, a reload would undo what the host is choosing.
  const isChoosing = props.me?.isHost && room.stage === "lobby";
  return (
    <Page
      viewer={viewer}
      title={title}
      scripted
      live
      isScreen
      reload={isChoosing ? undefined : { seconds: RELOAD_SECONDS, url: `${path}/screen` }}
    >
      <div class="screen" data-shows={room.stage}>
        <h1 class="spoken">{title}</h1>
        <LanguageKey t={viewer.t} />
        <Display {...displayOf(props)} />
        {game && <GameBoard viewer={viewer} game={game} tool="open" />}
        <ScreenControls {...screenControlsOf(props)} />
      </div>
      <Stream
        t={viewer.t}
        path={path}
        query={{ scene: sceneOf(room), page: "screen" }}
        isWaiting={room.stage !== "race"}
      />
    </Page>
  );
};
