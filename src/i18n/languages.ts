// The languages are the files in locales/. All else that is known of one comes from its file's name, through Intl.
import { readdirSync } from "node:fs";
import { match } from "@formatjs/intl-localematcher";
import { packagePath } from "../paths.ts";

export interface Language {
  /** Its name in addresses and settings, such as "pt-BR". */
  readonly tag: string;
  /** For `<html lang>` and for Intl. A browser chooses the shapes of Chinese characters by the script that this names. */
  readonly locale: string;
  readonly dir: "ltr" | "rtl";
  /** What its own readers call it. */
  readonly name: string;
  readonly file: string;
}

const FOLDER = packagePath("src/i18n/locales");
const RIGHT_TO_LEFT = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

/** Undefined for anything that is no language tag. */
function localeOf(text: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(text.trim().replaceAll("_", "-"));
  } catch {
    return undefined;
  }
}

function languageIn(fileName: string): Language {
  const [file, given] = [`${FOLDER}/${fileName}`, localeOf(fileName.replace(/\.json$/, ""))];
  if (!given) throw new Error(`${file} is not named for a language, as de.json and pt-BR.json are`);
  const { language, script = "" } = given.maximize();
  const locale = script.startsWith("Han") ? `${language}-${script}` : given.baseName;
  const name = new Intl.DisplayNames(locale, { type: "language" }).of(locale) ?? locale;
  return {
    tag: given.baseName,
    locale,
    dir: RIGHT_TO_LEFT.includes(script) ? "rtl" : "ltr",
    name: name[0].toLocaleUpperCase(locale) + name.slice(1),
    file,
  };
}

/** The one in which every text is written first, and which stands in for a text that another lacks. */
export const ENGLISH = languageIn("en.json");

const others = readdirSync(FOLDER).filter((name) => /^\w.*\.json$/.test(name) && name !== "en.json");

export const LANGUAGES: readonly Language[] = [ENGLISH, ...others.sort().map(languageIn)];

/** The language that has this tag, in any letter case. */
export function languageTagged(tag: string): Language | undefined {
  return LANGUAGES.find((language) => language.tag.toLowerCase() === tag.toLowerCase());
}

/** The nearest to what a reader asks for, if any is near. Their first choice comes first. */
export function nearestLanguage(wanted: readonly string[]): Language | undefined {
  // Their own language in another script is nearer than their next choice.
  const tags = wanted.flatMap((text) => localeOf(text) ?? []).flatMap(({ baseName, language }) => [baseName, language]);
  const offered = LANGUAGES.map(({ tag }) => tag);
  return languageTagged(match(tags, offered, "und"));
}
