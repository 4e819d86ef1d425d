import { hash } from "node:crypto";
import type { Db } from "../database.ts";
import { deletions } from "../schema.ts";

/** All that is kept of a deleted player. It can pick them out in a backup, and by itself says nothing of who they were. */
export function deletionHash(publicId: string): string {
  return hash("sha256", publicId, "base64url");
}

export function recordDeletion(db: Db, publicId: string): void {
  db.insert(deletions)
    .values({ playerHash: deletionHash(publicId) })
    .onConflictDoNothing()
    .run();
}
