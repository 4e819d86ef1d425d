import type { FC } from "hono/jsx";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import type { Texts } from "../../src/i18n/texts.ts";
import { Icon } from "./icon.tsx";
import { withBack } from "./links.ts";
import { Sheet } from "./sheet.tsx";
import type { Viewer } from "./viewer.ts";

export const LanguageKey: FC<{ t: Texts }> = ({ t }) => (
  <button type="button" class="quiet language-key" popovertarget="language-sheet">
    <Icon name="globe" />
    <span class="spoken">{t.players.settings.names.language}</span>
  </button>
);

/** Each language is named in itself, for someone who cannot read the page that they are on. */
export const LanguagePicker: FC<{ viewer: Viewer; cameFrom?: string }> = ({
  viewer: { t, here, formPage },
  cameFrom,
}) => {
  // With none, the server goes by the referrer, which follows a game's address as it changes.
  const back = formPage ?? (cameFrom && withBack(here.split("?")[0], cameFrom));
  return (
    <Sheet t={t} id="language-sheet" title={t.players.settings.names.language}>
      <form id="languages" method="post" action="/settings">
        {back && <input type="hidden" name="back" value={back} />}
        {LANGUAGES.map((language) => (
          <button
            type="submit"
            name="language"
            value={language.tag}
            lang={language.locale}
            dir="auto"
            aria-current={language === t.language ? "true" : undefined}
          >
            {language.name}
          </button>
        ))}
      </form>
    </Sheet>
  );
};
