import type { Db } from "../../db/database.ts";
import { getSiteValue, setSiteValue } from "../../db/site-values.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";

const NAME = "refusedWords";

/** The owner's own list of words that no name may hold, one on each line. */
export function refusedWordsOf({ db }: Pick<Dependencies, "db">): string {
  return getSiteValue(db, NAME) ?? "";
}

export function saveRefusedWords(db: Db, typed: string): void {
  const words = [...new Set(typed.split(/[\r\n]/).map((line) => line.trim()))].filter(Boolean);
  if (words.length > LIMITS.refusedWords || words.some((word) => [...word].length > LIMITS.nameLength))
    throw new Refusal("badWords", { max: LIMITS.refusedWords, maxLength: LIMITS.nameLength });
  setSiteValue(db, NAME, words.join("\n") || undefined);
}
