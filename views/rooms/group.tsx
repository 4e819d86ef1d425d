import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { GameView } from "../../src/services/play/visible.ts";
import type { InvitationView } from "../../src/services/rooms/visible.ts";
import { boardName, isolated } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import type { Swap } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";

/** `present` are the seats whose players have the game open. Without it, nothing is said of who is here. */
export const Members: FC<{ t: Texts; game: GameView; present?: readonly number[]; swap?: Swap }> = (props) => {
  const { t, game, present, swap } = props;
  const texts = t.rooms;
  return (
    <div id="members" hx-swap-oob={swap}>
      {game.group && (
        <section class="card">
          <h2>{texts.title}</h2>
          <ul>
            {game.group.members.map(({ name, seat, hasLeft, movedLast, opened }) => {
              const presence = hasLeft ? texts.left : present && (present.includes(seat) ? texts.here : texts.away);
              const facts = [presence, opened !== null && texts.opened(opened)].filter(Boolean);
              return (
                <li>
                  <bdi>{name}</bdi> <small>{facts.join(" · ")}</small>{" "}
                  {movedLast && <span class="badge">{texts.movedLast}</span>}
                </li>
              );
            })}
          </ul>
        </section>
      )}
    </div>
  );
};

/** The face and the result's button submit this form, which cannot be inside the board's own. */
export const NextBoardForm: FC<{ game: GameView }> = ({ game }) => (
  <form id="next-board" method="post" action={`/games/${game.id}/next`} hidden />
);

export const JoinForm: FC<{ viewer: Viewer; token: string; name: string }> = ({
  viewer: { t, stamp },
  token,
  name,
}) => (
  <form class="line" method="post" action={`/join/${token}`}>
    <label for="name">{t.rooms.optionalName}</label>
    <input id="name" name="name" value={name} dir="auto" autocomplete="nickname" />
    <input type="hidden" name="player" value={stamp} />
    <button type="submit" class="primary">
      {t.rooms.join}
    </button>
  </form>
);

export const JoinPage: FC<{ viewer: Viewer; invitation: InvitationView; name: string }> = ({
  viewer,
  invitation,
  name,
}) => {
  const { t } = viewer;
  const title = t.rooms.invites(isolated(invitation.hostName), boardName(t, invitation.size, invitation.mode));
  return (
    <Page viewer={viewer} title={title} description={t.rooms.intro} unlisted>
      <div class="card">
        <h1>{title}</h1>
        <p>{t.rooms.intro}</p>
        <JoinForm viewer={viewer} token={invitation.token} name={name} />
      </div>
    </Page>
  );
};
