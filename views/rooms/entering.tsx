// Making, finding and joining a room.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { PLAYS } from "../../src/rules/rooms.ts";
import type { InvitationView, RoomSummary } from "../../src/services/rooms/visible.ts";
import { boardName, isolatedName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { Caption, Chip, TileLink } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";

export const JoinForm: FC<{ viewer: Viewer; action: string; name: string }> = ({
  viewer: { t, stamp },
  action,
  name,
}) => (
  <form class="line" method="post" action={action}>
    <label for="name">{t.play.nameLabel}</label>
    <input
      id="name"
      name="name"
      value={name}
      required
      dir="auto"
      autocomplete="nickname"
      aria-describedby="name-hint"
    />
    <input type="hidden" name="player" value={stamp} />
    <button type="submit" class="primary">
      {t.rooms.join}
    </button>
    <small id="name-hint">{t.play.nameHint({ max: LIMITS.nameLength })}</small>
  </form>
);

export const JoinPage: FC<{ viewer: Viewer; invitation: InvitationView; action: string; name: string }> = (props) => {
  const { t } = props.viewer;
  const { hostName, play, size } = props.invitation;
  const title = t.rooms.invites[play]({ host: isolatedName(t, hostName), board: boardName(t, size) });
  return (
    <Page viewer={props.viewer} title={title} description={t.rooms.intros[play]}>
      <div class="page">
        <h1>{title}</h1>
        <p>{t.rooms.intros[play]}</p>
        <JoinForm {...props} />
      </div>
    </Page>
  );
};

export const CodeForm: FC<{ t: Texts; code?: string }> = ({ t, code }) => (
  <form class="line" method="get" action="/rooms">
    <label for="code">{t.rooms.codeLabel}</label>
    <input
      id="code"
      name="code"
      value={code}
      required
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
    />
    <button type="submit" class="primary">
      {t.rooms.join}
    </button>
  </form>
);

const ICONS = { race: "swords", together: "users" } as const;

const OwnRooms: FC<{ t: Texts; rooms: readonly RoomSummary[] }> = ({ t, rooms }) =>
  rooms.length > 0 ? (
    <>
      <h2>{t.rooms.yours}</h2>
      <ul class="columns">
        {rooms.map(({ code, play, size }) => (
          <li>
            <TileLink
              href={`/rooms/${code}`}
              title={t.rooms.room({ code })}
              note={`${t.rooms.plays[play]} · ${boardName(t, size)}`}
            >
              <Chip icon={ICONS[play]} />
            </TileLink>
          </li>
        ))}
      </ul>
    </>
  ) : null;

/** `left` is the code of the room that the visitor has just left. */
export const RoomsPage: FC<{ viewer: Viewer; rooms: readonly RoomSummary[]; left?: string }> = ({
  viewer,
  rooms,
  left,
}) => {
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t.rooms.title}>
      <div class="page wide">
        <h1>{t.rooms.title}</h1>
        {left && !rooms.some(({ code }) => code === left) && (
          <p id="done" class="callout" role="status">
            {t.rooms.done.leave({ code: left })}
          </p>
        )}
        <form id="new-room" method="post" action="/rooms">
          {PLAYS.map((play) => (
            <button type="submit" name="play" value={play}>
              <Chip icon={ICONS[play]} tone={play === "race" ? "gold" : "accent"} />
              <Caption title={t.rooms.make[play]} note={t.rooms.intros[play]} />
            </button>
          ))}
        </form>
        <div class="columns">
          <CodeForm t={t} />
        </div>
        <OwnRooms t={t} rooms={rooms} />
      </div>
    </Page>
  );
};
