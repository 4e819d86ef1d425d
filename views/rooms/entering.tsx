// Making, finding and joining a room.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { PLAYS } from "../../src/rules/rooms.ts";
import type { InvitationView, RoomSummary } from "../../src/services/rooms/visible.ts";
import { boardName, isolated } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { HiddenFields, TermList } from "../ui/parts.tsx";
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
    <small id="name-hint">{t.play.nameHint(LIMITS.nameLength)}</small>
  </form>
);

export const JoinPage: FC<{ viewer: Viewer; invitation: InvitationView; action: string; name: string }> = (props) => {
  const { t } = props.viewer;
  const { hostName, play, size } = props.invitation;
  const title = t.rooms.invites[play](isolated(hostName), boardName(t, size));
  return (
    <Page viewer={props.viewer} title={title} description={t.rooms.intros[play]} unlisted>
      <div class="card">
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

const RoomLinks: FC<{ t: Texts; rooms: readonly RoomSummary[] }> = ({ t, rooms }) => (
  <ul>
    {rooms.map(({ code, play, size }) => (
      <li>
        <a href={`/rooms/${code}`}>{t.rooms.room(code)}</a>{" "}
        <small>
          {t.rooms.plays[play]} · {boardName(t, size)}
        </small>
      </li>
    ))}
  </ul>
);

export const OwnRooms: FC<{ t: Texts; rooms: readonly RoomSummary[] }> = ({ t, rooms }) =>
  rooms.length > 0 ? (
    <>
      <h2>{t.rooms.yours}</h2>
      <RoomLinks t={t} rooms={rooms} />
    </>
  ) : null;

const NewRoomForm: FC<{ t: Texts; board?: Record<string, string> }> = ({ t, board = {} }) => (
  <form class="actions" method="post" action="/rooms">
    <HiddenFields fields={board} />
    {PLAYS.map((play) => (
      <button type="submit" name="play" value={play}>
        {t.rooms.make[play]}
      </button>
    ))}
  </form>
);

/** For the home page. `board` are the fields of the board that it shows. */
export const Friends: FC<{ t: Texts; board: Record<string, string>; rooms: readonly RoomSummary[] }> = ({
  t,
  board,
  rooms,
}) => (
  <section class="stack">
    <h2>
      <a href="/rooms">{t.rooms.title}</a>
    </h2>
    {rooms.length > 0 && <RoomLinks t={t} rooms={rooms.slice(0, 3)} />}
    <NewRoomForm t={t} board={board} />
    <a href="/rooms">{t.rooms.haveCode}</a>
  </section>
);

export const RoomsPage: FC<{ viewer: Viewer; rooms: readonly RoomSummary[] }> = ({ viewer, rooms }) => {
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t.rooms.title}>
      <div class="card">
        <h1>{t.rooms.title}</h1>
        <CodeForm t={t} />
        <OwnRooms t={t} rooms={rooms} />
        <h2>{t.rooms.newRoom}</h2>
        <TermList rows={PLAYS.map((play) => [t.rooms.plays[play], t.rooms.intros[play]])} />
        <NewRoomForm t={t} />
      </div>
    </Page>
  );
};
