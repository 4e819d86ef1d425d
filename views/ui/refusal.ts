import type { Texts } from "../../src/i18n/index.ts";
import type { Cause, Causes, Refusal } from "../../src/rules/refusal.ts";

export function explain<C extends Cause>(t: Texts, { code, facts, line }: Refusal<C>): string {
  // A cause that has no message, or a message that wants other facts, is a type error here.
  const messages: { [Each in Cause]: (...facts: Causes[Each]) => string } = t.refusals;
  const message = messages[code](...facts);
  return line === undefined ? message : t.refusals.onLine(line, message);
}
