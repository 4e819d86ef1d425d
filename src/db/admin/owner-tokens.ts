import { and, eq, gt } from "drizzle-orm";
import type { Db } from "../database.ts";
import { ownerTokens } from "../schema.ts";

type OwnerToken = typeof ownerTokens.$inferSelect;

export function addOwnerToken(db: Db, token: OwnerToken): void {
  db.insert(ownerTokens).values(token).run();
}

export function hasOwnerToken(db: Db, kind: OwnerToken["kind"], tokenHash: string, now: number): boolean {
  const { tokenHash: hash, kind: itsKind, expiresAt } = ownerTokens;
  const isIt = and(eq(hash, tokenHash), eq(itsKind, kind), gt(expiresAt, now));
  return db.select().from(ownerTokens).where(isIt).get() !== undefined;
}

export function removeOwnerToken(db: Db, tokenHash: string): void {
  db.delete(ownerTokens).where(eq(ownerTokens.tokenHash, tokenHash)).run();
}

export function removeOwnerTokens(db: Db): void {
  db.delete(ownerTokens).run();
}
