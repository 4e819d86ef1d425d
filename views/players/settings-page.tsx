import type { Child, FC } from "hono/jsx";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Settings } from "../../src/rules/settings.ts";
import { HOLD_TIMES, SKINS } from "../../src/rules/settings.ts";
import { SampleDashboard } from "../ui/dashboard.tsx";
import { numberText } from "../ui/format.ts";
import { withBack } from "../ui/links.ts";
import { Page } from "../ui/page.tsx";
import { HiddenFields, Switch } from "../ui/parts.tsx";
import { Picture } from "../ui/picture.tsx";
import { Caption } from "../ui/tiles.tsx";
import type { Viewer, WayBack } from "../ui/viewer.ts";

const PREVIEW = "0001F## 00012## 00001## 01112F# 01F12##";

/** Each press saves one setting and loads the page again. The anchor brings the reader back to that same button. */
function saving(name: keyof Settings, value: string, id = `${name}-${value}`): Record<string, string> {
  return { id, name, value, formaction: `/settings#${id}` };
}

const Option: FC<{ viewer: Viewer; name: keyof Settings; value: string; children: Child }> = (props) => {
  const { viewer, name, value, children } = props;
  return (
    <button type="submit" aria-pressed={viewer.settings[name] === value ? "true" : "false"} {...saving(name, value)}>
      {children}
    </button>
  );
};

const Skins: FC<{ viewer: Viewer }> = ({ viewer }) => (
  <fieldset class="skins">
    <legend class="spoken">{viewer.t.players.settings.names.skin}</legend>
    {SKINS.map((skin) => (
      <Option viewer={viewer} name="skin" value={skin}>
        <span class="sample" data-skin={skin} aria-hidden="true">
          <SampleDashboard />
          <Picture rows={PREVIEW} />
        </span>
        {viewer.t.players.settings.skin[skin]}
      </Option>
    ))}
  </fieldset>
);

/** The words for each value of the settings that have a few. */
function choicesOf(t: Texts): Record<"theme" | "language" | "zoom" | "hold" | "chord", Record<string, Child>> {
  const { theme, zoom, chord, autoLanguage } = t.players.settings;
  const languages = LANGUAGES.map(({ tag, locale, name }) => [tag, <span lang={locale}>{name}</span>]);
  const holds = HOLD_TIMES.map((ms) => [ms, t.site.seconds({ seconds: numberText(t, Number(ms) / 1000) })]);
  return {
    theme,
    zoom,
    chord,
    language: { auto: autoLanguage, ...Object.fromEntries(languages) },
    hold: Object.fromEntries(holds),
  };
}

export const SettingsPage: FC<{ viewer: Viewer; back: WayBack }> = ({ viewer, back }) => {
  const { settings } = viewer.t.players;
  const choices = choicesOf(viewer.t);
  const notes: Partial<Record<keyof Settings, string>> = settings.notes;
  return (
    <Page viewer={viewer} title={settings.title} cameFrom={back.page}>
      <form id="settings" class="page full" method="post" action="/settings">
        <div class="titled">
          <h1>{settings.title}</h1>
          <a class="button primary" href={back.game}>
            {viewer.t.learn.backToGame}
          </a>
        </div>
        <HiddenFields fields={{ back: withBack("/settings", back.page), player: viewer.stamp }} />
        <Skins viewer={viewer} />
        <div class="columns">
          <div>
            {(["theme", "language", "zoom", "hold", "chord"] as const).map((name) => (
              <div class="setting titled">
                <span id={`${name}-name`}>{settings.names[name]}</span>
                <fieldset class="tabs" aria-labelledby={`${name}-name`}>
                  {Object.entries(choices[name]).map(([value, text]) => (
                    <Option viewer={viewer} name={name} value={value}>
                      {text}
                    </Option>
                  ))}
                </fieldset>
              </div>
            ))}
          </div>
          <div>
            {(
              ["questionMarks", "dim", "quickFlags", "noFlags", "hideClock", "sound", "music", "followable"] as const
            ).map((name) => (
              <div class="setting">
                <Switch
                  isOn={viewer.settings[name]}
                  {...saving(name, viewer.settings[name] ? "off" : "on", `${name}-switch`)}
                >
                  <Caption title={settings.names[name]} note={notes[name]} />
                </Switch>
              </div>
            ))}
          </div>
        </div>
      </form>
    </Page>
  );
};
