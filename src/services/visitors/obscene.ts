// The library finds rude letters anywhere, in Cockburn and Assange too. This file decides when they are a rude word.
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { plainLetters } from "../../rules/name-key.ts";

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
/** With no exceptions to look for, this one is quick, and one pass of it clears nearly every name. */
const sieve = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers, whitelistedTerms: [] });

/** A match this long, or one of these, is no accident even inside a longer word. */
const UNMISTAKABLE = /^.{6,}$|f[^aeio]ck|b[i1!]tch|n[i1!]gg|dildo|jizz|pussy/;
const ENDING = /^(e?s|z|ed|ers?|ing|t?y|ies|gots?|o)?$/;

/** These are people's names too, so they are rude only in crude company. */
const GIVEN_NAME = /^(dick(y|ie|s|er)?|fu|fuk|bich|semen|abo|f[aeo]ck|hooker|cumming)$/;
const SURNAME = /^(dykes?|negro|wank)$/;
const CRUDE = "big|huge|tiny|my|your|dumb|fat|suck(?:er|s)?|lick(?:er)?|eat(?:er)?|bull|holes?|heads?|face|bag|hub|xx+";
const CRUDE_WORD = new RegExp(`^(?:${CRUDE})$`);
const CRUDE_EDGES = new RegExp(`^(?:${CRUDE})+|(?:${CRUDE})+$`, "g");

function coreOf(word: string): string {
  return word.replace(CRUDE_EDGES, "");
}

function isRude(word: string): boolean {
  return matcher.getAllMatches(word).some(({ startIndex, endIndex }) => {
    const isWhole = startIndex === 0 && ENDING.test(word.slice(endIndex + 1));
    return isWhole || UNMISTAKABLE.test(word.slice(startIndex, endIndex + 1));
  });
}

/** Letters that are s p a c e d out make one word, and BigWords makes two as well as one. */
function wordsOf(name: string): string[] {
  const joined = plainLetters(name).replace(/(?<=(?:^|[^a-z\d])[a-z\d])[ ._-]+(?=[a-z\d](?:[^a-z\d]|$))/gi, "");
  const spellings = `${joined} ${joined.replace(/(?<=[a-z])(?=[A-Z])/g, " ")}`.toLowerCase();
  // Digits and signs may stand for letters, or only be beside them.
  const words = [...(spellings.match(/[a-z\d@$!*]+/g) ?? []), ...(spellings.match(/[a-z]+/g) ?? [])];
  return [...new Set(words)].filter((word) => /[a-z]/.test(word));
}

export function isObscene(name: string): boolean {
  const words = wordsOf(name);
  if (!sieve.hasMatch([...words, ...words.map(coreOf)].join("\n"))) return false;
  const hasCrudeCompany = words.some((word) => CRUDE_WORD.test(word));
  const isNamesake = (word: string): boolean => {
    const letters = word.replace(/\d+$/, "");
    return GIVEN_NAME.test(letters) || (SURNAME.test(letters) && /\p{L}\s+\p{L}/u.test(name));
  };
  return words.some((word) => {
    if (isNamesake(word) && !hasCrudeCompany) return false;
    return isRude(word) || isRude(coreOf(word));
  });
}
