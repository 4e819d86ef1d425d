import { LIMITS } from "./limits.ts";
import type { MatchLength } from "./match.ts";
import type { Mode, Size } from "./size.ts";
import { plainText } from "./typed.ts";

export const PLAYS = ["race", "together"] as const;
export type Play = (typeof PLAYS)[number];

/** What a round is to be. */
export interface RoundChoice {
  readonly play: Play;
  readonly size: Size;
  readonly mode: Mode;
}

export type MatchPlan = RoundChoice & MatchLength;

export const ROOM_TABLES = ["today", "week", "bests"] as const;
export type RoomTable = (typeof ROOM_TABLES)[number];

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

/** Someone with a Cyrillic keyboard may type the letters that they see. */
const LOOKALIKES: Record<string, string> = { В: "B", С: "C", Н: "H", К: "K", М: "M", Р: "P", Т: "T", Х: "X" };

/** A code as people type it: in any case, spaced out, on their own language's keyboard, or in a pasted link. */
export function codeOf(typed: string): string {
  // Chat apps add a query to the links that they pass on.
  const path = plainText(typed).replace(/(\/[^/?#]*)[?#].*/s, "$1");
  const part = /\/rooms\/([^/]+)/i.exec(path)?.[1] ?? path.split("/").findLast((each) => each.trim() !== "") ?? "";
  // A whole code may have more words after it. Anything else is one code with spaces or dashes in it.
  const words = part
    .toUpperCase()
    .replace(/[ВСНКМРТХ]/g, (letter) => LOOKALIKES[letter])
    .match(/[A-Z\d]+/g) ?? [""];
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

/** A named room keeps its members and outlasts their absence. It does not lose that when the owner resets its name. */
export function isLasting({ title, resetTitles }: { title: string | null; resetTitles: readonly string[] }): boolean {
  return title !== null || resetTitles.length > 0;
}
