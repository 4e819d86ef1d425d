import { hash, randomBytes } from "node:crypto";

/** About 128 bits. */
const TOKEN_LENGTH = 22;
export const TOKEN_PATTERN = /^[\w-]{22}$/;

/** Chats cut a "-" or "_" off the end of a link, and commands take a leading "-" for an option. */
function lettersAndDigits(base64url: string): string {
  return base64url.replaceAll("-", "A").replaceAll("_", "z");
}

export function newToken(): string {
  return lettersAndDigits(randomBytes(17).toString("base64url").slice(0, TOKEN_LENGTH));
}

/** What is stored in place of a secret. */
export function hashToken(token: string): string {
  return hash("sha256", token, "base64url").slice(0, TOKEN_LENGTH);
}

/** A token that only someone who knows `secret` can work out. */
export function derivedToken(secret: string): string {
  return lettersAndDigits(hashToken(secret));
}
