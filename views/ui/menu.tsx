import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { RoomCall } from "../../src/services/rooms/visible.ts";
import { Icon, type IconName } from "./icon.tsx";
import { LanguageKey } from "./language-picker.tsx";
import { withBack } from "./links.ts";
import { WayToRoom } from "./room-call.tsx";
import type { Viewer } from "./viewer.ts";

export type Section = keyof Texts["site"]["sections"];

/** Each part of the site, with the paths that belong to it. */
const SECTIONS: readonly { name: Section; href: string; icon: IconName; paths: RegExp }[] = [
  { name: "play", href: "/", icon: "grid-3x3", paths: /^\/($|\?|games\/|challenges\/)/ },
  { name: "daily", href: "/daily", icon: "calendar", paths: /^\/daily/ },
  { name: "friends", href: "/rooms", icon: "users", paths: /^\/(rooms|join)/ },
  { name: "learn", href: "/learn", icon: "graduation-cap", paths: /^\/(learn|help|import)/ },
  { name: "scores", href: "/scores", icon: "trophy", paths: /^\/(scores|players)/ },
  { name: "you", href: "/me", icon: "user-round", paths: /^\/me/ },
];

export const SectionLinks: FC<{ t: Texts; current?: Section; hasNews?: boolean }> = ({ t, current, hasNews }) => (
  <>
    {SECTIONS.map(({ name, href, icon }) => (
      <a href={href} aria-current={name === current ? "true" : undefined}>
        <Icon name={icon} />
        {t.site.sections[name]}
        {hasNews && name === "friends" && (
          <b class="dot">
            <span class="spoken">{t.challenges.news}</span>
          </b>
        )}
      </a>
    ))}
  </>
);

export interface MenuProps {
  viewer: Viewer;
  /** For a page whose path does not tell, as a daily game's does not. */
  section?: Section;
  /** For Settings and Help: the page that the visitor came from, which the links carry between the two. */
  cameFrom?: string;
}

/** On a phone, the stylesheet makes its links a bar under the thumb. */
export const Masthead: FC<MenuProps & { call?: RoomCall }> = ({
  viewer: { t, here, formPage, hasNews },
  section,
  cameFrom,
  call,
}) => (
  <header class="masthead">
    <a class="brand" href="/">
      {t.site.name}
    </a>
    <nav class="sections" aria-label={t.site.menu}>
      <SectionLinks t={t} hasNews={hasNews} current={section ?? SECTIONS.find(({ paths }) => paths.test(here))?.name} />
    </nav>
    <div class="corner">
      {call && <WayToRoom t={t} call={call} />}
      <LanguageKey t={t} />
      <a class="button quiet" href={withBack("/settings", formPage ?? cameFrom)}>
        <Icon name="settings" />
        <span class="spoken">{t.players.settings.title}</span>
      </a>
    </div>
  </header>
);

export const Footer: FC<MenuProps> = ({ viewer: { t, formPage }, cameFrom }) => (
  <footer>
    <a href={withBack("/help", formPage ?? cameFrom)}>{t.site.help}</a>
    <a href="/privacy">{t.privacy.title}</a>
    <button type="button" class="quiet" popovertarget="language-sheet">
      <Icon name="globe" />
      {t.language.name}
    </button>
  </footer>
);
