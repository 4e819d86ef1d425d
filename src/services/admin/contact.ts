import type { Db } from "../../db/database.ts";
import { getSiteValue, setSiteValue } from "../../db/site-values.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isOneLine } from "../../rules/name.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";

const NAME = "contact";

/** How to reach the site's owner, if they have said. */
export function contactOf({ db }: Pick<Dependencies, "db">): string | undefined {
  return getSiteValue(db, NAME);
}

/** A blank text removes the contact. */
export function saveContact(db: Db, typed: string): void {
  const contact = typed.trim();
  if (!isOneLine(contact, LIMITS.contactLength)) throw new Refusal("badContact", { max: LIMITS.contactLength });
  setSiteValue(db, NAME, contact || undefined);
}
