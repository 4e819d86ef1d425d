import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { ProfileView } from "../../src/services/play/visible.ts";
import { NameForm } from "../play/result.tsx";
import { isolated } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { CopyField, PostButton } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";

export const Account: FC<{ t: Texts; profile: ProfileView | null }> = ({ t, profile }) => (
  <div class="card wide">
    <h2>{t.game.changeName}</h2>
    <NameForm t={t} value={profile?.name ?? ""} back="/me" />
    {profile && (
      <>
        <h2>{t.profile.devices}</h2>
        <p>{t.profile.devicesText}</p>
        <div class="actions">
          <PostButton action="/me/link">{profile.hasSecretLink ? t.profile.remakeLink : t.profile.makeLink}</PostButton>
          {profile.hasSecretLink && <PostButton action="/me/link/revoke">{t.profile.revokeLink}</PostButton>}
        </div>
        <h2>{t.profile.data}</h2>
        <p>
          <a href="/me/games.csv">{t.profile.download}</a>
        </p>
        <details>
          <summary>{t.profile.erase}</summary>
          <form class="options" method="post" action="/me/delete">
            <p>{t.profile.eraseText}</p>
            <label>
              <input type="checkbox" name="confirm" value="yes" required />
              {t.profile.eraseConfirm}
            </label>
            <button type="submit">{t.profile.erase}</button>
          </form>
        </details>
      </>
    )}
  </div>
);

export const SecretLinkPage: FC<{ viewer: Viewer; token: string }> = ({ viewer, token }) => {
  const { t, origin } = viewer;
  return (
    <Page viewer={viewer} title={t.profile.devices} scripted unlisted>
      <div class="card">
        <h1>{t.profile.devices}</h1>
        <CopyField t={t} id="secret-link" label={t.profile.secretLink} value={`${origin}/identity/${token}`} />
        <p>{t.profile.shownOnce}</p>
        <p>{t.profile.devicesText}</p>
        <a href="/me">{t.site.back}</a>
      </div>
    </Page>
  );
};

export const AdoptPage: FC<{ viewer: Viewer; token: string; name: string; replaces?: string }> = (props) => {
  const { viewer, token, name, replaces } = props;
  const { profile } = viewer.t;
  return (
    <Page viewer={viewer} title={profile.devices} unlisted>
      <div class="card">
        <h1>{profile.adopt(isolated(name))}</h1>
        {replaces && <p>{profile.replaces(isolated(replaces))}</p>}
        <PostButton action={`/identity/${token}`} primary>
          {profile.confirmAdopt}
        </PostButton>
      </div>
    </Page>
  );
};
