import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { PLAYS } from "../../src/rules/rooms.ts";
import type { OwnRoom } from "../../src/services/rooms/visible.ts";
import { roomName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { More } from "../ui/parts.tsx";
import { Caption, Chip } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { CodeForm } from "./entering.tsx";

const ICONS = { race: "swords", together: "users" } as const;

const OwnRoomLink: FC<{ t: Texts; room: OwnRoom }> = ({ t, room }) => (
  <a class="row" href={`/rooms/${room.code}`}>
    <Chip icon={ICONS[room.play]} tone={room.isRacing ? "gold" : undefined} />
    <Caption title={roomName(t, room)} note={room.isRacing ? t.rooms.news.watching : t.rooms.table.played(room)} />{" "}
    {room.rank !== null && <b>{t.scores.place({ rank: room.rank })}</b>}
  </a>
);

interface Props {
  viewer: Viewer;
  rooms: readonly OwnRoom[];
  /** The code of the room that the visitor has just left. */
  left?: string;
  /** Their challenges, and whether they have any. */
  children: Child;
  hasChallenges: boolean;
}

/** Someone with rooms or challenges has come for those, and anyone else to begin something. */
export const FriendsPage: FC<Props> = ({ viewer, rooms, left, children, hasChallenges }) => {
  const { t } = viewer;
  const isRegular = rooms.length > 0 || hasChallenges;
  const own = (
    <div class="columns">
      {rooms.length > 0 && (
        <section class="stack">
          <h2>{t.rooms.yours}</h2>
          <ul class="entries with-name">
            {rooms.map((room) => (
              <li>
                <OwnRoomLink t={t} room={room} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {children}
    </div>
  );
  return (
    <Page viewer={viewer} title={t.rooms.title}>
      <div class="page wide">
        <h1>{t.rooms.title}</h1>
        {left && !rooms.some(({ code }) => code === left) && (
          <p id="done" class="callout" role="status">
            {t.rooms.done.leave({ code: left })}
          </p>
        )}
        {isRegular && <More href="#new-room">{t.rooms.newOrJoin}</More>}
        {isRegular && own}
        <form id="new-room" method="post" action="/rooms">
          {PLAYS.map((play) => (
            <button type="submit" name="play" value={play}>
              <Chip icon={ICONS[play]} tone={play === "race" ? "gold" : "accent"} />
              <Caption title={t.rooms.make[play]} note={t.rooms.intros[play]} />
            </button>
          ))}
        </form>
        <div class="columns">
          <CodeForm t={t} isMain={!isRegular} />
        </div>
        {!isRegular && own}
      </div>
    </Page>
  );
};
