import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { english } from "../../src/i18n/texts.ts";
import { USUAL_ACCENT } from "../../src/rules/branding.ts";
import type { SiteView } from "../../src/services/admin/visible.ts";
import { dayText, minuteText } from "../ui/format.ts";
import { PostButton } from "../ui/parts.tsx";
import type { Desk } from "./frame.tsx";
import { Frame } from "./frame.tsx";
import { ZONES } from "./zones.ts";

type Values = Partial<Record<"name" | "welcome" | "accent" | "timeZone" | "words" | "contact", string>>;

const Field: FC<{ name: string; label: string; note?: string } & Record<string, unknown>> = ({
  name,
  label,
  note,
  ...attributes
}) => (
  <div class="line">
    <label for={`site-${name}`}>{label}</label>
    <input id={`site-${name}`} name={name} dir="auto" {...attributes} />
    {note && <small>{note}</small>}
  </div>
);

/** A blank field has the usual value, which is its placeholder. `turns` says when the day ends. */
export const SiteForm: FC<{ t: Texts; values: Values; turns?: string }> = ({ t, values, turns }) => {
  const { admin } = t;
  return (
    <form class="stack" method="post" action="/admin/site">
      <Field name="name" label={admin.site.name} value={values.name} placeholder={english().site.name} />
      <Field name="welcome" label={admin.site.welcome} value={values.welcome} />
      <div class="options">
        <label>
          <b>{admin.site.accent}</b>
          <input type="color" name="accent" value={values.accent || USUAL_ACCENT} />
        </label>
        {values.accent && (
          <label>
            <input type="checkbox" name="usualAccent" />
            {admin.site.usualAccent}
          </label>
        )}
      </div>
      <Field
        name="timeZone"
        label={admin.site.timeZone}
        note={turns}
        value={values.timeZone}
        placeholder="UTC"
        list="zones"
      />
      <datalist id="zones">
        {ZONES.map((zone) => (
          <option value={zone} />
        ))}
      </datalist>
      <Field name="contact" label={admin.contact} note={admin.contactText} value={values.contact} />
      <label for="words">
        <b>{admin.words}</b>
      </label>
      <textarea id="words" name="words" rows={6} spellcheck={false} autocapitalize="off">
        {values.words}
      </textarea>
      <small>{admin.wordsText}</small>
      <p class="in-reach">
        <button type="submit" class="primary">
          {t.site.save}
        </button>
      </p>
    </form>
  );
};

export const SettingsPage: FC<Desk & { site: SiteView & Values }> = ({ site, ...desk }) => {
  const { t } = desk.viewer;
  const turns = t.admin.site.turns({ today: dayText(t, site.today), minute: minuteText(t, site.turnsAt) });
  return (
    <Frame {...desk} tab="settings">
      <div class="page wide">
        <SiteForm t={t} values={site} turns={turns} />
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
