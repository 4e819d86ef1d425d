import { LIMITS } from "./limits.ts";

export const PLAYS = ["race", "together"] as const;
export type Play = (typeof PLAYS)[number];

/** How someone came to be out of a room. */
export type Departure = "left" | "removed";

/** No vowels, so that a code spells nothing, and nothing that is mistaken for another sign. */
const CODE_SIGNS = "BCDFGHJKMNPQRSTVWXZ2346789";
const CODE_LENGTH = 6;

export function newCode(random: (bound: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[random(CODE_SIGNS.length)]).join("");
}

/** The rooms that were made from groups have longer codes. */
export function isCode(text: string): boolean {
  return new RegExp(`^[${CODE_SIGNS}]{${CODE_LENGTH},9}$`).test(text);
}

/** A code as people type it: in any case, spaced out, from a Chinese keyboard, or in a pasted link. */
export function codeOf(typed: string): string {
  // Chat apps add a query to the links that they pass on.
  const path = typed.normalize("NFKC").replace(/(\/[^/?#]*)[?#].*/s, "$1");
  const part = /\/rooms\/([^/]+)/i.exec(path)?.[1] ?? path.split("/").findLast((each) => each.trim() !== "") ?? "";
  // A whole code may have more words after it. Anything else is one code with spaces or dashes in it.
  const words = part.toUpperCase().match(/[A-Z\d]+/g) ?? [""];
  return isCode(words[0]) ? words[0] : words.join("");
}

/** Where the box for a code leads. Friends send other links than a room's own, and those are pasted there too. */
export function pathOfTyped(typed: string): string | undefined {
  const [link] = /\/(join|games|challenges)\/[\w-]+/.exec(typed) ?? [];
  return link ?? (codeOf(typed) ? `/rooms/${codeOf(typed)}` : undefined);
}

/**
 * The chosen host, unless they have left or been away for long. Then it is whoever has been a member longest, of those
 * who are not away. A chosen host who comes back is the host again. `members` are in the order in which they joined.
 */
export function hostAmong<Member extends { readonly playerId: number; readonly awayMs: number }>(
  members: readonly Member[],
  chosenId: number | null,
): Member | undefined {
  const inLine = members.toSorted((a, b) => Number(b.playerId === chosenId) - Number(a.playerId === chosenId));
  return inLine.find(({ awayMs }) => awayMs < LIMITS.hostAwayMs) ?? inLine[0];
}
