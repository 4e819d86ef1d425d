import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { ProfileView } from "../../src/services/players/visible.ts";
import { isolated } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { CopyField, PostButton } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { NameForm } from "./name-form.tsx";

export const Account: FC<{ t: Texts; profile: ProfileView | null }> = ({ t, profile }) => (
  <div class="card wide">
    <h2>{t.play.changeName}</h2>
    <NameForm t={t} value={profile?.name ?? ""} back="/me" />
    {profile?.shownAs && <p class="with-name">{t.players.shownAs(isolated(profile.shownAs))}</p>}
    {profile && (
      <>
        <h2>{t.players.devices}</h2>
        <p>{t.players.devicesText}</p>
        <div class="actions">
          <PostButton action="/me/link">{profile.hasSecretLink ? t.players.remakeLink : t.players.makeLink}</PostButton>
          {profile.hasSecretLink && <PostButton action="/me/link/revoke">{t.players.revokeLink}</PostButton>}
        </div>
        <h2>{t.players.data}</h2>
        <p>
          <a href="/me/games.csv">{t.players.download}</a>
        </p>
        <details>
          <summary>{t.players.erase}</summary>
          <form class="options" method="post" action="/me/delete">
            <p>{t.players.eraseText}</p>
            <label>
              <input type="checkbox" name="confirm" value="yes" required />
              {t.players.eraseConfirm}
            </label>
            <button type="submit">{t.players.erase}</button>
          </form>
        </details>
      </>
    )}
    <p>
      <a href="/privacy">{t.privacy.title}</a>
    </p>
  </div>
);

export const SecretLinkPage: FC<{ viewer: Viewer; token: string }> = ({ viewer, token }) => {
  const { t, origin } = viewer;
  return (
    <Page viewer={viewer} title={t.players.devices} scripted unlisted>
      <div class="card">
        <h1>{t.players.devices}</h1>
        <CopyField t={t} id="secret-link" label={t.players.secretLink} value={`${origin}/identity/${token}`} />
        <p>{t.players.shownOnce}</p>
        <p>{t.players.devicesText}</p>
        <a href="/me">{t.site.back}</a>
      </div>
    </Page>
  );
};

export const AdoptPage: FC<{ viewer: Viewer; token: string; name: string; replaces?: string }> = (props) => {
  const { viewer, token, name, replaces } = props;
  const { players: texts } = viewer.t;
  return (
    <Page viewer={viewer} title={texts.devices} unlisted>
      <div class="card">
        <h1>{texts.adopt(isolated(name))}</h1>
        {replaces && <p>{texts.replaces(isolated(replaces))}</p>}
        <PostButton action={`/identity/${token}`} primary>
          {texts.confirmAdopt}
        </PostButton>
      </div>
    </Page>
  );
};
