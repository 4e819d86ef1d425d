import core from "@messageformat/core";
import { ENGLISH, type Language } from "./languages.ts";
import { argumentsOf, type LocaleFile, plainTextOf, readLocaleFile } from "./locale-file.ts";
import type { Messages } from "./messages.generated.ts";

/** What a view calls `t`. A text is a string, or a function if its English has arguments. The types come from en.json. */
export type Texts = Messages & { readonly language: Language };

// The package's types put its class under `default`, where it is in fact the module itself.
const MessageFormat = core as unknown as typeof core.default;

/** A translation of an earlier English text may ask for an argument that it is no longer given. */
function fits(translation: string, names: readonly string[]): boolean {
  return translation !== "" && argumentsOf(translation).every(({ arg }) => names.includes(arg));
}

function compile(language: Language): Texts {
  const [own, fallback] = [language, ENGLISH].map(
    ({ locale }) => new MessageFormat(locale, { strictPluralKeys: false }),
  );

  function textOf(english: string | LocaleFile, given: string | LocaleFile | undefined, path: string[]): unknown {
    if (typeof english !== "string") {
      const group = typeof given === "object" ? given : undefined;
      return Object.fromEntries(
        Object.entries(english).map(([key, each]) => [key, textOf(each, group?.[key], [...path, key])]),
      );
    }
    try {
      const names = argumentsOf(english).map(({ arg }) => arg);
      const isOwn = typeof given === "string" && fits(given, names);
      if (names.length === 0) return plainTextOf(isOwn ? given : english);
      return isOwn ? own.compile(given) : fallback.compile(english);
    } catch (error) {
      throw new Error(`${language.file}, at ${path.join(".")}: ${(error as Error).message}`);
    }
  }

  return { ...(textOf(readLocaleFile(ENGLISH.file), readLocaleFile(language.file), []) as Messages), language };
}

const compiled = new Map<Language, Texts>();

export function textsIn(language: Language): Texts {
  const texts = compiled.get(language) ?? compile(language);
  compiled.set(language, texts);
  return texts;
}

/** For the commands and the log. */
export function english(): Texts {
  return textsIn(ENGLISH);
}

/** The latest of each language. A stream digests each set of texts only once, so all its readers must have the same one. */
const renamed = new Map<Language, Texts>();

/** The texts of a site that its owner may have named. */
export function textsFor(language: Language, name: string | undefined): Texts {
  const texts = textsIn(language);
  if (name === undefined) return texts;
  if (renamed.get(language)?.site.name !== name) renamed.set(language, { ...texts, site: { ...texts.site, name } });
  return renamed.get(language) ?? texts;
}

/** For a text that was picked from a group in which only some take arguments. */
export function say<Values>(text: string | ((values: Values) => string), values: Values): string {
  return typeof text === "string" ? text : text(values);
}
