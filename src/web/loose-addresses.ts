import type { Refusal } from "../rules/refusal.ts";

/** Every id and token in a path is longer, and only those have a letter case that matters. */
const LONGEST_WORD = 15;

/** A path without whatever a sentence has left on it, such as a full stop, a bracket or more words. */
function trimmed(path: string): string {
  return path
    .replace(/[^\w./-].*/s, "")
    .replace(/\/+/g, "/")
    .replace(/(?<=.)[./]+$/, "");
}

function inLowerCase(path: string): string {
  return path.replace(/[^/]+/g, (part) => (part.length > LONGEST_WORD ? part : part.toLowerCase()));
}

/**
 * What someone probably meant who typed or pasted an address that was refused, or undefined if there is no better guess.
 * Only a refused address is tidied, so no address that works can change its meaning.
 */
export function meantAddress(url: string, refusal: Refusal): string | undefined {
  const { pathname, search } = new URL(url);
  const path = refusal.is("unknownPage") ? inLowerCase(trimmed(pathname)) : trimmed(pathname);
  const query = search.replace(/(?<=\w)(?:[.,;:!?)\]/]|%[\dA-F]{2})+$/i, "");
  return path + query === pathname + search ? undefined : path + query;
}
