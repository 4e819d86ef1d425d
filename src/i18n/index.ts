// Each topic holds its texts in both languages. The Chinese is typed as the English, so a missing text is a type error.

import * as daily from "./daily.ts";
import * as help from "./help.ts";
import * as solver from "./learn.ts";
import * as game from "./play.ts";
import * as profile from "./players.ts";
import * as refusals from "./refusals.ts";
import * as replay from "./replays.ts";
import * as scores from "./scores.ts";
import * as settings from "./settings.ts";
import * as sharing from "./sharing.ts";
import * as site from "./site.ts";

export type Language = "en" | "zh";

const topics = { sharing, profile, replay, daily, solver, settings, site, game, help, scores, refusals };

export type Texts = { readonly [Topic in keyof typeof topics]: (typeof topics)[Topic]["en"] };

function textsIn(language: Language): Texts {
  return Object.fromEntries(Object.entries(topics).map(([name, topic]) => [name, topic[language]])) as Texts;
}

export const TEXTS: Record<Language, Texts> = { en: textsIn("en"), zh: textsIn("zh") };
