import type { Texts } from "../../src/i18n/texts.ts";
import { say } from "../../src/i18n/texts.ts";
import { ownName } from "../../src/rules/name.ts";
import type { Cause, Causes, Refusal } from "../../src/rules/refusal.ts";
import { isolatedName } from "./names.tsx";

export function explain<C extends Cause>(t: Texts, refusal: Refusal<C>): string {
  const { code, facts, line } = refusal;
  if (refusal.is("otherPlayer")) return t.refusals.otherPlayer({ name: isolatedName(t, ownName(refusal.facts)) });
  // A cause that has no message, or a message that wants other facts, is a type error here.
  const messages: { [Each in Cause]: string | ((facts: Causes[Each]) => string) } = t.refusals;
  const message = say<Causes[C]>(messages[code], facts);
  return line === undefined ? message : t.refusals.onLine({ line, message });
}
