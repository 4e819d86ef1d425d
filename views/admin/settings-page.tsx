import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { english } from "../../src/i18n/texts.ts";
import { USUAL_ACCENT } from "../../src/rules/branding.ts";
import type { SiteView } from "../../src/services/admin/visible.ts";
import { dayText, minuteText } from "../ui/format.ts";
import { PostButton } from "../ui/parts.tsx";
import { type Desk, Frame } from "./frame.tsx";

export const WordsForm: FC<{ t: Texts; words: string }> = ({ t, words }) => (
  <form class="stack" method="post" action="/admin/words">
    <label for="words">{t.admin.words}</label>
    <textarea id="words" name="words" rows={8} spellcheck={false} autocapitalize="off">
      {words}
    </textarea>
    <small>{t.admin.wordsText}</small>
    <p>
      <button type="submit">{t.admin.save}</button>
    </p>
  </form>
);

export const ContactForm: FC<{ t: Texts; contact: string }> = ({ t, contact }) => (
  <form class="line" method="post" action="/admin/contact">
    <label for="contact">{t.admin.contact}</label>
    <input id="contact" name="contact" value={contact} />
    <button type="submit">{t.admin.save}</button>
    <small>{t.admin.contactText}</small>
  </form>
);

const ZONES = ["UTC", ...Intl.supportedValuesOf("timeZone")];
const SITE_FIELDS = { name: english().site.name, welcome: undefined, accent: USUAL_ACCENT, timeZone: "UTC" } as const;
type SiteField = keyof typeof SITE_FIELDS;

/** A blank field has the usual value, which is its placeholder. */
export const SiteForm: FC<{ t: Texts; values: Partial<Record<SiteField, string>>; note?: string }> = ({
  t,
  values,
  note,
}) => (
  <form class="stack" method="post" action="/admin/site">
    {(Object.keys(SITE_FIELDS) as SiteField[]).map((name) => (
      <div class="line">
        <label for={`site-${name}`}>{t.admin.site[name]}</label>
        <input
          id={`site-${name}`}
          name={name}
          value={values[name]}
          placeholder={SITE_FIELDS[name]}
          list={name === "timeZone" ? "zones" : undefined}
          dir="auto"
        />
      </div>
    ))}
    <datalist id="zones">
      {ZONES.map((zone) => (
        <option value={zone} />
      ))}
    </datalist>
    {note && <small>{note}</small>}
    <p>
      <button type="submit">{t.admin.save}</button>
    </p>
  </form>
);

export const SettingsPage: FC<Desk & { site: SiteView; words: string; contact: string }> = ({
  site,
  words,
  contact,
  ...desk
}) => {
  const { t } = desk.viewer;
  return (
    <Frame {...desk} tab="settings">
      <div class="page wide">
        <SiteForm
          t={t}
          values={site}
          note={t.admin.site.turns({ today: dayText(t, site.today), minute: minuteText(t, site.turnsAt) })}
        />
      </div>
      <div class="page wide">
        <WordsForm t={t} words={words} />
      </div>
      <div class="page wide">
        <ContactForm t={t} contact={contact} />
      </div>
      <div class="page wide">
        <div class="actions">
          <PostButton action="/admin/sign-out">{t.admin.signOut}</PostButton>
          <PostButton action="/admin/sign-out" fields={{ everywhere: "on" }}>
            {t.admin.signOutEverywhere}
          </PostButton>
        </div>
      </div>
    </Frame>
  );
};
