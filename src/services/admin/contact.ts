import { getSiteValue, setSiteValue } from "../../db/site-values.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isOneLine } from "../../rules/name.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { FREE, type Store, write } from "../write.ts";

const NAME = "contact";

/** How to reach the site's owner, if they have said. */
export function contactOf({ db }: Pick<Dependencies, "db">): string | undefined {
  return getSiteValue(db, NAME);
}

/** A blank text removes the contact. */
export async function setContact(deps: Store, typed: string): Promise<void> {
  const contact = typed.trim();
  if (!isOneLine(contact, LIMITS.contactLength)) throw new Refusal("badContact", { max: LIMITS.contactLength });
  await write(deps, FREE, ({ db }) => setSiteValue(db, NAME, contact || undefined));
}
