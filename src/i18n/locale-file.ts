import { readFileSync } from "node:fs";
import { type Octothorpe, parse, type Token } from "@messageformat/parser";

/** Nested keys, whose values are in ICU MessageFormat. */
export interface LocaleFile {
  readonly [key: string]: string | LocaleFile;
}

export function readLocaleFile(file: string): LocaleFile {
  try {
    // TextDecoder drops the mark that some editors put at a file's start.
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new Error(`${file} cannot be read: ${(error as Error).message}`);
  }
}

/** Each message by its whole key, such as "site.play". */
export function messagesIn(group: LocaleFile, prefix = ""): [key: string, message: string][] {
  return Object.entries(group).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : messagesIn(value, `${prefix}${key}.`),
  );
}

/** A part of a message that is filled in: a value, a number, or a choice among forms. */
export type Argument = Extract<Token, { arg: string }>;

export function argumentsOf(message: string): Argument[] {
  const within = (tokens: readonly (Token | Octothorpe)[]): Argument[] =>
    tokens.flatMap((token) => {
      if (!("arg" in token)) return [];
      return [token, ...("cases" in token ? token.cases.flatMap((form) => within(form.tokens)) : [])];
    });
  return within(parse(message, { strictPluralKeys: false }));
}

/** A message with no arguments, with its quoting undone. Compiling thousands of these would only cost memory. */
export function plainTextOf(message: string): string {
  return parse(message)
    .map((token) => (token.type === "content" ? token.value : ""))
    .join("");
}
