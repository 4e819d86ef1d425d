// Finding and joining a room.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { InvitationView } from "../../src/services/rooms/visible.ts";
import { boardName, isolatedName, roomName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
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
  const host = isolatedName(t, hostName);
  const title = props.invitation.title
    ? t.rooms.invitesTo({ host, room: roomName(t, props.invitation) })
    : t.rooms.invites[play]({ host, board: boardName(t, size) });
  return (
    <Page viewer={props.viewer} title={title} description={t.rooms.intros[play]}>
      <div class="page">
        <h1>{title}</h1>
        <p>{t.rooms.intros[play]}</p>
        <JoinForm {...props} />
        <p>{t.rooms.whatMembersSee}</p>
      </div>
    </Page>
  );
};

export const CodeForm: FC<{ t: Texts; code?: string; isMain?: boolean }> = ({ t, code, isMain = true }) => (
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
    <button type="submit" class={isMain ? "primary" : undefined}>
      {t.rooms.join}
    </button>
  </form>
);
