import { addOwnerToken, hasOwnerToken, removeOwnerToken, removeOwnerTokens } from "../../db/admin/owner-tokens.ts";
import { MINUTE_MS } from "../../rules/admin.ts";
import { DAY_MS } from "../../rules/calendar.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import { hashToken, newToken } from "../tokens.ts";
import type { Transaction } from "../write.ts";
import { FREE, write } from "../write.ts";

type Needs = Pick<Dependencies, "db" | "now">;

function issue({ db, now }: Transaction<Needs>, kind: "link" | "signIn", ms: number): string {
  const token = newToken();
  addOwnerToken(db, { tokenHash: hashToken(token), kind, expiresAt: now() + ms });
  return token;
}

/** Gives the token of a link that signs one browser in. */
export function createOwnerLink(deps: Needs): Promise<string> {
  return write(deps, FREE, (tx) => issue(tx, "link", LIMITS.ownerLinkMinutes * MINUTE_MS));
}

export function checkOwnerLink({ db, now }: Needs, token: string): void {
  if (!hasOwnerToken(db, "link", hashToken(token), now())) throw new Refusal("unknownOwnerLink");
}

/** Uses up a link, and gives the browser's cookie. */
export function signIn(deps: Needs, token: string): Promise<string> {
  return write(deps, FREE, (tx) => {
    checkOwnerLink(tx, token);
    removeOwnerToken(tx.db, hashToken(token));
    return issue(tx, "signIn", LIMITS.ownerSignInDays * DAY_MS);
  });
}

export function checkOwner({ db, now }: Needs, cookie: string): void {
  if (!hasOwnerToken(db, "signIn", hashToken(cookie), now())) throw new Refusal("notOwner");
}

export function signOut(deps: Needs, cookie: string): Promise<void> {
  return write(deps, FREE, ({ db }) => removeOwnerToken(db, hashToken(cookie)));
}

/** Ends every sign-in, and every link that is yet to be used. */
export function signOutEverywhere(deps: Needs): Promise<void> {
  return write(deps, FREE, ({ db }) => removeOwnerTokens(db));
}
