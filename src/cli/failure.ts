import { explain } from "../../views/ui/refusal.ts";
import { isDamage } from "../db/damage.ts";
import { english } from "../i18n/texts.ts";
import { Refusal } from "../rules/refusal.ts";
import { storageRefusalOf } from "../services/admin/health.ts";

export const RESTORE_ADVICE = "Stop the server, and put a backup in its place with `hypermines restore FILE`.";

/** A problem that the owner can put right. */
export class Failure extends Error {}

/** Prints such a problem as one line, and makes the command fail. Anything else is a bug, and keeps its stack. */
export function report(error: unknown): undefined {
  const known = isDamage(error)
    ? new Failure(`The database file is damaged. ${RESTORE_ADVICE}`)
    : (storageRefusalOf(error) ?? error);
  if (!(known instanceof Failure || known instanceof Refusal)) throw error;
  console.error(`hypermines: ${known instanceof Refusal ? explain(english(), known) : known.message}`);
  process.exitCode = 1;
}
