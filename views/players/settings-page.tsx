import type { FC } from "hono/jsx";
import type { Settings } from "../../src/rules/settings.ts";
import { SKINS } from "../../src/rules/settings.ts";
import { Page } from "../ui/page.tsx";
import { Picture } from "../ui/picture.tsx";
import type { Viewer, WayBack } from "../ui/viewer.ts";

const Setting: FC<{ viewer: Viewer; name: keyof Settings; options: Record<string, string> }> = (props) => {
  const { viewer, name, options } = props;
  const value = viewer.settings[name];
  const chosen = typeof value === "string" ? value : value ? "on" : "off";
  return (
    <fieldset class="options">
      <legend>{viewer.t.players.settings.names[name]}</legend>
      {Object.entries(options).map(([option, text]) => (
        <label>
          <input type="radio" name={name} value={option} checked={option === chosen} />
          {text}
        </label>
      ))}
    </fieldset>
  );
};

const PREVIEW = "01F# 012# 112# F1##";

const SkinChoice: FC<{ viewer: Viewer }> = ({ viewer: { t, settings } }) => (
  <fieldset class="options skins">
    <legend>{t.players.settings.names.skin}</legend>
    {SKINS.map((skin) => (
      <label data-skin={skin}>
        <Picture rows={PREVIEW} />
        <input type="radio" name="skin" value={skin} checked={skin === settings.skin} />
        {t.players.settings.skin[skin]}
      </label>
    ))}
  </fieldset>
);

export const SettingsPage: FC<{ viewer: Viewer; back: WayBack }> = ({ viewer, back }) => {
  const { site } = viewer.t;
  const { settings } = viewer.t.players;
  return (
    <Page viewer={viewer} title={settings.title} cameFrom={back.page} settingsForm="settings">
      <form id="settings" class="card" method="post" action="/settings">
        <h1>{settings.title}</h1>
        <SkinChoice viewer={viewer} />
        {(["theme", "zoom", "hold", "language"] as const).map((name) => (
          <Setting viewer={viewer} name={name} options={settings[name]} />
        ))}
        {(["questionMarks", "sound", "music", "followable"] as const).map((name) => (
          <Setting viewer={viewer} name={name} options={settings.switch} />
        ))}
        <input type="hidden" name="back" value={back.page} />
        <input type="hidden" name="player" value={viewer.stamp} />
        <p class="actions">
          <button type="submit" class="primary">
            {site.save}
          </button>
          <a class="button" href={back.game}>
            {viewer.t.learn.backToGame}
          </a>
        </p>
      </form>
    </Page>
  );
};
