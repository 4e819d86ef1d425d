import { hash, randomBytes } from "node:crypto";

/** 128 bits, in base64url. */
const TOKEN_LENGTH = 22;
export const TOKEN_PATTERN = /^[\w-]{22}$/;

export function newToken(): string {
  return randomBytes(16).toString("base64url");
}

export function hashToken(token: string): string {
  return hash("sha256", token, "base64url").slice(0, TOKEN_LENGTH);
}
