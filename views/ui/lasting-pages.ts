// The pages that search engines may list. Every other page says `noindex`.

import type { Language } from "../../src/i18n/languages.ts";
import type { Texts } from "../../src/i18n/texts.ts";
import type { LessonSlug } from "../../src/rules/lessons.ts";
import { LESSON_SLUGS, PATTERN_SLUGS } from "../../src/rules/lessons.ts";
import { LEVEL_CONTESTS } from "../../src/rules/scores.ts";
import { LEVELS } from "../../src/rules/size.ts";
import { boardName } from "./names.tsx";

interface LastingPage {
  /** Its canonical address, in no language. */
  readonly path: string;
  /** What someone would search for, if its own title is not that. */
  readonly title?: (t: Texts) => string;
}

function lessonTitle(t: Texts, slug: LessonSlug): string {
  return PATTERN_SLUGS.includes(slug)
    ? t.titles.pattern({ pattern: slug })
    : t.titles.lesson({ lesson: t.lessons.lessons[slug].title });
}

export const LASTING_PAGES: readonly LastingPage[] = [
  { path: "/", title: (t) => t.titles.home },
  { path: "/daily", title: (t) => t.titles.daily },
  { path: "/daily/week", title: (t) => t.titles.ladder },
  { path: "/rooms", title: (t) => t.titles.friends },
  { path: "/scores", title: (t) => t.titles.scores },
  { path: "/learn", title: (t) => t.titles.learn },
  { path: "/help", title: (t) => t.titles.help },
  { path: "/import", title: (t) => t.titles.import },
  { path: "/privacy" },
  ...LESSON_SLUGS.map((slug): LastingPage => ({ path: `/learn/${slug}`, title: (t) => lessonTitle(t, slug) })),
  ...LEVEL_CONTESTS.flatMap(({ level, mode }): LastingPage[] => [
    { path: `/?level=${level}&mode=${mode}` },
    {
      path: `/scores?level=${level}&mode=${mode}`,
      title: (t) => t.site.labelled({ label: t.titles.scores, value: boardName(t, LEVELS[level], mode) }),
    },
  ]),
];

/** A query with any of these fields asks for one of an endless number of pages, so robots.txt closes them too. */
export const ENDLESS_FIELDS = [
  "again",
  "rival",
  "board",
  "width",
  "height",
  "mines",
  "reply",
  "key",
  "from",
  "of",
  "code",
  "played",
];

/** These choose a table. A lasting one has a level, and the usual value for the last three. */
const TABLE_FIELDS = { mode: undefined, period: "all", by: "time", flags: "any" };

/** `here` is a path and its query. A field that we do not know, such as a chat's own, is ignored. */
export function lastingPageAt(here: string): LastingPage | undefined {
  const [path, search] = here.split("?");
  const query = new URLSearchParams(search);
  const isOtherTable = Object.entries(TABLE_FIELDS).some(
    ([name, usual]) => query.has(name) && (!query.has("level") || (usual !== undefined && query.get(name) !== usual)),
  );
  const isOther = isOtherTable || ENDLESS_FIELDS.some((name) => query.has(name)) || (query.get("step") ?? "1") !== "1";
  const board = query.has("level") ? `?level=${query.get("level")}&mode=${query.get("mode") ?? "classic"}` : "";
  return isOther ? undefined : LASTING_PAGES.find((page) => page.path === path + board);
}

/** With no language, it is the address at which the reader's browser chooses. */
export function inLanguage(path: string, language: Language | undefined): string {
  return language ? `${path}${path.includes("?") ? "&" : "?"}lang=${language.tag}` : path;
}
