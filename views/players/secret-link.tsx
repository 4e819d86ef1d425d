// Saving a player's secret link, and coming back by it.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { ShownName } from "../../src/rules/name.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { isolatedName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { PostButton } from "../ui/parts.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { Unreachable } from "../ui/unreachable.tsx";
import type { Viewer } from "../ui/viewer.ts";

export const PasteLinkForm: FC<{ t: Texts; link?: string }> = ({ t, link }) => (
  <form class="line" method="post" action="/identity">
    <label for="link">{t.players.pasteLink}</label>
    <input
      id="link"
      name="link"
      value={link}
      required
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      aria-describedby="link-hint"
    />
    <button type="submit" class="primary">
      {t.players.signIn}
    </button>
    <small id="link-hint">{t.players.whereLink}</small>
  </form>
);

export const PlayedBeforePage: FC<{ viewer: Viewer }> = ({ viewer }) => (
  <Page viewer={viewer} title={viewer.t.players.playedBefore} section="you">
    <div class="page">
      <h1>{viewer.t.players.playedBefore}</h1>
      <PasteLinkForm t={viewer.t} />
    </div>
  </Page>
);

export const SecretLinkPage: FC<{ viewer: Viewer; token: string }> = ({ viewer, token }) => {
  const { t } = viewer;
  const reach = viewer.reach();
  const link = `${reach.origin}/identity/${token}`;
  return (
    <Page viewer={viewer} title={t.players.devices} scripted>
      <div class="page">
        <h1>{t.players.devices}</h1>
        <Unreachable t={t} reach={reach} />
        <CopyField t={t} id="secret-link" label={t.players.secretLink} value={link} />
        <QrCode link={link} label={t.players.secretQr} />
        <p>{t.players.shownOnce}</p>
        <p>{t.players.devicesText}</p>
        <a href={viewer.formPage?.match(/^\/(games|daily)/) ? viewer.formPage : "/me"}>{t.site.back}</a>
      </div>
    </Page>
  );
};

export const AdoptPage: FC<{ viewer: Viewer; token: string; name: ShownName; replaces?: ShownName }> = (props) => {
  const { viewer, token, name, replaces } = props;
  const { t } = viewer;
  const texts = t.players;
  return (
    <Page viewer={viewer} title={texts.devices}>
      <div class="page">
        <h1>{texts.adopt({ name: isolatedName(t, name) })}</h1>
        {replaces && <p class="with-name">{texts.replaces({ name: isolatedName(t, replaces) })}</p>}
        <PostButton action={`/identity/${token}`} fields={{ player: viewer.stamp }} primary>
          {texts.confirmAdopt}
        </PostButton>
      </div>
    </Page>
  );
};
