// npm run translations: lists the stale and missing texts of each language, and never fails for them.
// npm run translations -- de fr: first records that the stale texts of those languages have been brought up to date.

import { ENGLISH, LANGUAGES, languageTagged } from "../i18n/languages.ts";
import { markCurrent, stalenessOf } from "../i18n/staleness.ts";

for (const tag of process.argv.slice(2)) {
  const language = languageTagged(tag);
  if (!language || language === ENGLISH) throw new Error(`There is no translation "${tag}" in src/i18n/locales`);
  markCurrent(language, stalenessOf(language).stale);
}

for (const language of LANGUAGES.filter((each) => each !== ENGLISH)) {
  const { stale, missing, unmarked } = stalenessOf(language);
  // A text that is new since the last check translates today's English.
  if (unmarked.length > 0) markCurrent(language, unmarked);
  console.log(`${language.tag}: ${stale.length} stale, ${missing.length} missing`);
  for (const key of stale) console.log(`  stale    ${key}`);
  for (const key of missing) console.log(`  missing  ${key}`);
}
