import type { FC } from "hono/jsx";
import { LIMITS } from "../../src/rules/limits.ts";
import { Page } from "../ui/page.tsx";
import { TermList } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";

/** Only a bare web link or email address becomes a link. */
function linkTo(contact: string): string | undefined {
  if (/^https?:\/\/\S+$/.test(contact)) return contact;
  return /^[\w.+-]+@[\w.-]+$/.test(contact) ? `mailto:${contact}` : undefined;
}

export const PrivacyPage: FC<{ viewer: Viewer; contact: string | undefined }> = ({ viewer, contact }) => {
  const texts = viewer.t.privacy;
  const { cookie, player, games, studies, source, shown } = texts;
  const stored = [
    [cookie.term, cookie.text({ days: LIMITS.cookieDays })],
    [player.term, player.text({ idleDays: LIMITS.idlePlayerDays, blankDays: LIMITS.blankPlayerDays })],
    [games.term, games.text({ unfinishedDays: LIMITS.abandonedGameDays, unrankedDays: LIMITS.unrankedGameDays })],
    [studies.term, studies.text({ drills: LIMITS.drillsPerPlayer })],
    [source.term, source.text({ days: LIMITS.sourceDays })],
    [shown.term, shown.text],
  ];
  const href = contact && linkTo(contact);
  return (
    <Page viewer={viewer} title={texts.title}>
      <article class="page">
        <h1>{texts.title}</h1>
        <p>{texts.lead}</p>
        <TermList rows={stored} />
        <h2>{texts.deleting}</h2>
        <p>{texts.howToDelete}</p>
        <p>{texts.copies({ days: LIMITS.copyDays })}</p>
        <p>
          <a href="/me">{texts.yourPage}</a>
        </p>
        <h2>{texts.contact}</h2>
        <p id="contact">{href ? <a href={href}>{contact}</a> : (contact ?? texts.noContact)}</p>
      </article>
    </Page>
  );
};
