// Each topic holds its texts in both languages. The Chinese is typed as the English, so a missing text is a type error.

import * as admin from "./admin.ts";
import * as badges from "./badges.ts";
import * as challenges from "./challenges.ts";
import * as daily from "./daily.ts";
import * as drills from "./drills.ts";
import * as fairPlay from "./fair-play.ts";
import * as learn from "./learn.ts";
import * as lessons from "./lessons.ts";
import * as play from "./play.ts";
import * as players from "./players.ts";
import * as privacy from "./privacy.ts";
import * as progress from "./progress.ts";
import * as refusals from "./refusals.ts";
import * as replays from "./replays.ts";
import * as rooms from "./rooms.ts";
import * as scores from "./scores.ts";
import * as sharing from "./sharing.ts";
import * as site from "./site.ts";
import * as stats from "./stats.ts";
import * as welcome from "./welcome.ts";

export type Language = "en" | "zh";

const topics = {
  site,
  refusals,
  play,
  welcome,
  scores,
  stats,
  fairPlay,
  daily,
  challenges,
  rooms,
  sharing,
  players,
  badges,
  privacy,
  learn,
  lessons,
  drills,
  progress,
  replays,
  admin,
};

export type Texts = { readonly [Topic in keyof typeof topics]: (typeof topics)[Topic]["en"] };

function textsIn(language: Language): Texts {
  return Object.fromEntries(Object.entries(topics).map(([name, topic]) => [name, topic[language]])) as Texts;
}

export const TEXTS: Record<Language, Texts> = { en: textsIn("en"), zh: textsIn("zh") };

/** The latest of each language. A stream digests each set of texts only once, so all its readers must have the same one. */
const renamed = { ...TEXTS };

/** The texts of a site that its owner may have named. */
export function textsFor(language: Language, name = TEXTS[language].site.name): Texts {
  const texts = TEXTS[language];
  if (renamed[language].site.name !== name) renamed[language] = { ...texts, site: { ...texts.site, name } };
  return renamed[language];
}
