import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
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

export const SettingsPage: FC<Desk & { words: string; contact: string }> = ({ words, contact, ...desk }) => {
  const { t } = desk.viewer;
  return (
    <Frame {...desk} tab="settings">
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
