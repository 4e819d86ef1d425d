import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { say } from "../../src/i18n/texts.ts";
import type { ShownName } from "../../src/rules/name.ts";
import type { ProfileView } from "../../src/services/players/visible.ts";
import { isolatedName, nameText } from "../ui/names.tsx";
import { Details, FileLink, More, PostButton } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { NameForm } from "../visitors/name-form.tsx";

const DeleteForm: FC<{ viewer: Viewer; name: ShownName }> = ({ viewer: { t, stamp }, name }) => (
  <form class="options" method="post" action="/me/delete">
    <p class="with-name">{t.players.eraseText({ name: isolatedName(t, name) })}</p>
    <input type="hidden" name="player" value={stamp} />
    <label>
      <input type="checkbox" name="confirm" value="yes" required />
      {t.players.eraseConfirm}
    </label>
    <button type="submit">{t.players.erase}</button>
  </form>
);

export type Act = keyof Texts["players"]["done"];

/** Says what an act on the account did. An address can be opened again later, so it speaks only while that is true. */
export const Done: FC<{ t: Texts; profile: ProfileView | null; done?: string }> = ({ t, profile, done }) => {
  const holds = {
    renamed: profile?.own,
    adopted: profile?.own,
    revoked: profile?.own && !profile.hasSecretLink,
    deleted: !profile,
  };
  const act = (Object.keys(holds) as Act[]).find((each) => each === done && holds[each]);
  return act ? (
    <p class="with-name callout" role="status">
      <strong>{say(t.players.done[act], { name: isolatedName(t, profile?.name ?? {}) })}</strong>
    </p>
  ) : null;
};

export const Account: FC<{ viewer: Viewer; profile: ProfileView | null }> = ({ viewer, profile }) => {
  const { t, stamp: player } = viewer;
  return (
    <div class="columns account">
      <div class="stack">
        <NameForm viewer={viewer} value={profile ? nameText(t, profile.name) : ""} back="/me" />
        {profile?.shownAs && <p class="with-name">{t.players.shownAs({ name: isolatedName(t, profile.shownAs) })}</p>}
        <More href="/identity">{t.players.playedBefore}</More>
      </div>
      {profile && (
        <>
          <section class="stack">
            <h2>{t.players.devices}</h2>
            <small>{t.players.devicesText}</small>
            <div class="actions">
              <PostButton action="/me/link" fields={{ player, ...profile.linkFields }}>
                {profile.hasSecretLink ? t.players.remakeLink : t.players.makeLink}
              </PostButton>
              {profile.hasSecretLink && (
                <PostButton action="/me/link/revoke" fields={{ player }}>
                  {t.players.revokeLink}
                </PostButton>
              )}
            </div>
          </section>
          <section>
            <h2>{t.players.data}</h2>
            <FileLink href={`/me/games.csv?player=${player}`}>{t.players.download}</FileLink>
            <Details summary={t.players.erase}>
              <DeleteForm viewer={viewer} name={profile.name} />
            </Details>
          </section>
        </>
      )}
    </div>
  );
};
