// Which English text each translation was made from, so that a change to the English shows what needs another look.

import { hash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "../paths.ts";
import { ENGLISH, type Language } from "./languages.ts";
import { messagesIn, readLocaleFile } from "./locale-file.ts";

const FILE = packagePath("src/i18n/translated-from.json");

/** For each key, the fingerprints of its English texts, each with the tags of the languages that translate it. */
type Sources = Record<string, Record<string, string[]>>;

const fingerprintOf = (english: string): string => hash("sha256", english, "hex").slice(0, 6);

const readSources = (): Sources => JSON.parse(readFileSync(FILE, "utf8"));

function textsOf({ file }: Language): Map<string, string> {
  return new Map(messagesIn(readLocaleFile(file)).filter(([, message]) => message !== ""));
}

function sourceOf(sources: Sources, key: string, { tag }: Language): string | undefined {
  return Object.entries(sources[key] ?? {}).find(([, tags]) => tags.includes(tag))?.[0];
}

export interface Staleness {
  /** The keys whose English has changed or gone since they were translated. */
  readonly stale: readonly string[];
  readonly missing: readonly string[];
  /** Those that are translated, and that `markCurrent` has yet to be told of. */
  readonly unmarked: readonly string[];
}

export function stalenessOf(language: Language): Staleness {
  const [english, own, sources] = [textsOf(ENGLISH), textsOf(language), readSources()];
  const unmarked = [...own.keys()].filter((key) => sourceOf(sources, key, language) === undefined);
  const isStale = (key: string): boolean => sourceOf(sources, key, language) !== fingerprintOf(english.get(key) ?? "");
  return {
    stale: [...own.keys()].filter((key) => !unmarked.includes(key) && isStale(key)),
    missing: [...english.keys()].filter((key) => !own.has(key)),
    unmarked,
  };
}

/** Records that a language's texts for these keys translate today's English. */
export function markCurrent({ tag }: Language, keys: readonly string[]): void {
  const [english, sources] = [textsOf(ENGLISH), readSources()];
  for (const key of keys) {
    const tagsOf = new Map(
      Object.entries(sources[key] ?? {}).map(([source, tags]) => [source, tags.filter((each) => each !== tag)]),
    );
    const current = fingerprintOf(english.get(key) ?? "");
    if (english.has(key)) tagsOf.set(current, [...(tagsOf.get(current) ?? []), tag].sort());
    sources[key] = Object.fromEntries([...tagsOf].filter(([, tags]) => tags.length > 0));
  }
  // One line for each key keeps the file's changes easy to read.
  const lines = Object.entries(sources)
    .filter(([, each]) => Object.keys(each).length > 0)
    .map(([key, each]) => `  ${JSON.stringify(key)}: ${JSON.stringify(each)}`);
  writeFileSync(FILE, `{\n${lines.join(",\n")}\n}\n`);
}
