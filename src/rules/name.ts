import { LIMITS } from "./limits.ts";
import { showsAsNothing } from "./name-key.ts";
import { Refusal } from "./refusal.ts";

const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const graphemes = new Intl.Segmenter();

/** Whether a text is one line of at most so many characters, with no controls. */
export function isOneLine(text: string, most: number): boolean {
  return !CONTROL.test(text) && [...text].length <= most;
}

/** No script puts more than a few marks on one letter. A taller stack would be drawn over the lines around it. */
export function withLowStacks(name: string): string {
  return name.replace(/(\p{M})\1{2,}/gu, "$1$1").replace(/(\p{M}{5})\p{M}+/gu, "$1");
}

/** Tidies a name as typed, or refuses it. Length is counted as people count it: a family emoji is one. */
export function checkedName(typed: string): string {
  const trimmed = typed.trim();
  if (CONTROL.test(trimmed)) throw new Refusal("nameHasControls");
  const name = trimmed.normalize("NFC").replace(/\s+/g, " ");
  if (showsAsNothing(name)) throw new Refusal("nameEmpty");
  if ([...name].length > LIMITS.nameCodePoints || [...graphemes.segment(name)].length > LIMITS.nameLength) {
    throw new Refusal("nameTooLong", { max: LIMITS.nameLength });
  }
  return name;
}

/** Makes a name of text that nobody can be asked to correct. It is empty if nothing of it would show. */
export function nameFromFile(text: string): string {
  const cleaned = [...text.slice(0, 4 * LIMITS.nameCodePoints)]
    .map((sign) => (CONTROL.test(sign) ? " " : sign))
    .join("");
  const tidy = [...cleaned.normalize("NFC").replace(/\s+/g, " ").trim()].slice(0, LIMITS.nameCodePoints).join("");
  const name = [...graphemes.segment(tidy)]
    .slice(0, LIMITS.nameLength)
    .map(({ segment }) => segment)
    .join("")
    .trim();
  return showsAsNothing(name) ? "" : name;
}

/** A name before it is put into words. With none typed, it is the word for a player in the reader's language. */
export interface ShownName {
  readonly typed?: string;
  /** The number that a player was given when they first came. */
  readonly drawn?: string;
  /** The player's own number, where the rest does not tell them from everyone else. */
  readonly playerId?: number;
}

/** The database and files have this word in every language. */
export const STAND_IN = "Sweeper";

/** A stored name as its own player sees it. */
export function ownName({ name, named }: { name: string; named: boolean }): ShownName {
  return named ? { typed: withLowStacks(name) } : { drawn: name.slice(`${STAND_IN} `.length) };
}

export function nameInFile({ typed, drawn, playerId }: ShownName): string {
  return [typed ?? STAND_IN, drawn, playerId && `#${playerId}`].filter(Boolean).join(" ");
}
