import type { Context } from "hono";
import * as v from "valibot";
import { Refusal } from "../../rules/refusal.ts";
import type { Env } from "../env.ts";

export type Fields = Record<string, string | undefined>;

/** Checks fields against a schema, or refuses with the name of the first bad one and what it should be. */
export function checked<Schema extends v.GenericSchema>(schema: Schema, fields: Fields): v.InferOutput<Schema> {
  const result = v.safeParse(schema, fields, { abortEarly: true, message: ({ expected }) => expected ?? "" });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refusal("badField", { field: v.getDotPath(issue) ?? "", expected: issue.message });
}

/** One of a few words, in any letter case. */
export function oneOf<const Word extends string>(words: readonly Word[]): v.GenericSchema<string, Word> {
  const meant = (typed: string): string => words.find((word) => word.toLowerCase() === typed.toLowerCase()) ?? typed;
  return v.pipe(v.string(), v.trim(), v.transform(meant), v.picklist(words, words.join(" | ")));
}

export const onOrOff = v.pipe(
  oneOf(["on", "off"]),
  v.transform((word) => word === "on"),
);

export const wholeNumber = v.pipe(v.string(), v.regex(/^\d{1,9}$/, "0, 1, 2…"), v.transform(Number));

/** A path on this site to go on to. Anything else would make us an open redirect. */
export function localPath(given: string | undefined): string {
  return given && /^\/(?![/\\])[!-~]*$/.test(given) ? given : "/";
}

/** A row's place in a leaderboard, as the links between its pages write it. */
export const cursor = v.pipe(
  v.string(),
  v.regex(/^-?\d{1,15}_\d{1,15}$/, "12345_67"),
  v.transform((text) => ({ value: Number(text.split("_")[0]), scoreId: Number(text.split("_")[1]) })),
);

/** The page that a request came from, if it is one of ours. */
export function previousPage(c: Context<Env>, origin: string): string {
  const referrer = c.req.header("Referer");
  return localPath(referrer?.startsWith(origin) ? referrer.slice(origin.length) : undefined);
}
