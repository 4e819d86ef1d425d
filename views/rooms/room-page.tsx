import type { FC } from "hono/jsx";
import type { Judgement } from "../../src/rules/advice.ts";
import { isOver } from "../../src/rules/cell.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { USUAL_MATCH } from "../../src/rules/match.ts";
import type { Tool } from "../../src/rules/move.ts";
import type { ShownName } from "../../src/rules/name.ts";
import type { SharingView } from "../../src/services/sharing/visible.ts";
import { BoardFittings, GameBoard } from "../games/board.tsx";
import { JudgedAftermath, JudgedOutcome } from "../learn/advice.tsx";
import { Stage } from "../play/game.tsx";
import { HintPanel } from "../play/hint.tsx";
import { Audio } from "../play/sound.tsx";
import { NewBadges } from "../scores/badges.tsx";
import { Share } from "../sharing/share.tsx";
import { isolatedName, nameText } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import type { Swap } from "../ui/parts.tsx";
import { More } from "../ui/parts.tsx";
import { PlayArea } from "../ui/play-area.tsx";
import { Fold, FoldKey } from "../ui/sheet.tsx";
import { RELOAD_SECONDS, Stream } from "../ui/stream.tsx";
import { NameForm } from "../visitors/name-form.tsx";
import { type Done, WhatWasDone } from "./done.tsx";
import { Door, doorOf } from "./door.tsx";
import { Duties, dutiesOf } from "./duties.tsx";
import { OwnPlace } from "./own-place.tsx";
import { PastMatches, pastMatchesOf } from "./past-matches.tsx";
import { People, peopleOf } from "./people.tsx";
import { isEntered, isFinal, type RoomProps, sceneOf } from "./props.ts";
import { Today, todayPanelOf } from "./table.tsx";
import { titleOf } from "./words.ts";

export function newsOf({ viewer: { t }, room, me }: RoomProps): string {
  const { news } = t.rooms;
  const hostName = isolatedName(t, room.members.find(({ isHost }) => isHost)?.name ?? {});
  const skipped = room.skippedBy ? news.skipped({ name: isolatedName(t, room.skippedBy) }) : undefined;
  if (room.stage === "together") return isEntered(room, me) ? (skipped ?? news.together) : news.unseated;
  if (isFinal(room)) return news.over;
  if (room.stage !== "race") return me.isHost ? news.yoursToStart : news.waiting({ host: hostName });
  if (room.standings.some(({ finishMs }) => finishMs !== null)) {
    const isIdle = room.standings.some(({ person, rank }) => person.id === me.id && rank === null);
    return isIdle ? news.moveSoon : news.closing({ seconds: LIMITS.afterFirstFinishMs / 1000 });
  }
  if (!isEntered(room, me)) return me.isWatching ? news.watching : news.late;
  return skipped ?? news.racing({ minutes: (room.match ?? USUAL_MATCH).minutes, seconds: LIMITS.freezeMs / 1000 });
}

/** One sentence on how things stand. It changes only a few times in a round, so it may be spoken. */
export const RoundNews: FC<{ news: string; swap?: Swap }> = ({ news, swap }) => (
  <p id="news" class="banner" role="status" hx-swap-oob={swap && "innerHTML"}>
    <span class="with-name">{news}</span>
  </p>
);

export const RoomTitle: FC<{ title: string; swap?: Swap }> = ({ title, swap }) => (
  <span id="room-title" class="with-name" hx-swap-oob={swap}>
    {title}
  </span>
);

/** With no script, a page that only waits for others reloads itself. One that can be played on or filled in does not. */
function reloadOf({ room, me, game }: RoomProps): { seconds: number; url: string } | undefined {
  const url = `/rooms/${room.code}`;
  if (game?.halt) return { seconds: Math.ceil(game.halt.ms / 1000), url };
  const isBusy = game && !isOver(game.status);
  return isBusy || (me.isHost && room.stage !== "race") || room.stage === "together"
    ? undefined
    : { seconds: RELOAD_SECONDS, url };
}

interface PageProps extends RoomProps {
  tool?: Tool;
  verdict?: Judgement;
  sharing?: SharingView;
  /** The name that the member goes by, if they have yet to choose one. */
  generatedName?: ShownName;
  done?: Done;
}

export const RoomPage: FC<PageProps> = (props) => {
  const { viewer, room, me, game, tool = "open", verdict, sharing, generatedName, done } = props;
  const { t } = viewer;
  const path = `/rooms/${room.code}`;
  const isPlaying = room.stage === "race" || room.stage === "together";
  // Before a race, the host's own form asks for their name.
  const naming = generatedName !== undefined &&
    (room.stage === "together" || !(me.isHost || room.stage === "race")) && (
      <div class="panel">
        <NameForm viewer={viewer} value="" placeholder={nameText(t, generatedName)} back={path} />
      </div>
    );
  // An unnamed room that has yet to play is waiting for people, so its invitation comes first.
  const isNew = room.stage === "lobby" && room.title === null;
  const door = (
    <Fold t={t} id="door-sheet" title={t.rooms.invite}>
      <Door {...doorOf(props)} />
    </Fold>
  );
  return (
    <Page
      viewer={viewer}
      title={titleOf(t, room)}
      // A screen reader says the title as the page arrives.
      tabTitle={game?.halt && t.rooms.halts[game.halt.reason]({ seconds: Math.ceil(game.halt.ms / 1000) })}
      section="friends"
      isInRoom
      scripted
      hasBoard={game && isPlaying}
      live
      skipTo={game && isPlaying ? "#grid" : undefined}
      reload={reloadOf(props)}
    >
      <Stream
        t={t}
        path={path}
        query={{ scene: sceneOf(room, me), page: viewer.here.startsWith("/games/") ? "game" : "room" }}
        isWaiting={!isPlaying}
      />
      {game && isPlaying ? (
        <PlayArea
          stage={<Stage game={game} />}
          head={
            <h1 class="heading sentence">
              <RoomTitle title={titleOf(t, room)} />
            </h1>
          }
          dock={
            <>
              <HintPanel t={t} game={game} />
              <JudgedOutcome viewer={viewer} game={game} verdict={verdict} />
              <RoundNews news={newsOf(props)} />
            </>
          }
          rest={
            <>
              <JudgedAftermath viewer={viewer} game={game} verdict={verdict} />
              <People {...peopleOf(props)} />
              {game.seats && sharing && <Share viewer={viewer} game={game} sharing={sharing} />}
              <WhatWasDone {...props} done={done} />
              <More href={`${path}/table`}>{t.daily.table}</More>
              <Door {...doorOf(props)} />
              {naming}
              <Duties {...dutiesOf(props)} />
              <PastMatches {...pastMatchesOf(props)} />
              <Audio viewer={viewer} />
              <BoardFittings viewer={viewer} game={game} />
            </>
          }
        >
          <GameBoard
            viewer={viewer}
            game={game}
            tool={tool}
            besideTools={<OwnPlace t={t} room={room} ownId={me.id} />}
          />
        </PlayArea>
      ) : (
        <div class="page wide columns between-rounds">
          <header>
            <h1 class="heading">
              <RoomTitle title={titleOf(t, room)} />
            </h1>
            <FoldKey opens="door-sheet">{t.sharing.together.invite}</FoldKey>
            <RoundNews news={newsOf(props)} />
          </header>
          <div class="stack">
            <WhatWasDone {...props} done={done} />
            {isNew && door}
            {game?.result?.badges.length ? (
              <p class="rewards">
                <NewBadges t={t} badges={game.result.badges} />
              </p>
            ) : null}
            <People {...peopleOf(props)} />
            <Today {...todayPanelOf(props)} />
          </div>
          <div class="stack">
            {naming}
            <Duties {...dutiesOf(props)} />
            {!isNew && door}
            <PastMatches {...pastMatchesOf(props)} />
          </div>
        </div>
      )}
    </Page>
  );
};
