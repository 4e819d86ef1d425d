import { TEXTS } from "../i18n/index.ts";
import { Refusal } from "../rules/refusal.ts";
import { explain } from "../web/errors.tsx";

/** A problem that the operator can put right. */
export class Failure extends Error {}

/** Prints such a problem as one line, and makes the command fail. Anything else is a bug, and keeps its stack. */
export function report(error: unknown): undefined {
  if (!(error instanceof Failure || error instanceof Refusal)) throw error;
  console.error(`hypermines: ${error instanceof Refusal ? explain(TEXTS.en, error) : error.message}`);
  process.exitCode = 1;
}
