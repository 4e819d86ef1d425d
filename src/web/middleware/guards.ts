import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { csrf } from "hono/csrf";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Env } from "../env.ts";
import { setHeader } from "../send.ts";
import { originOf, type Site } from "../site.ts";

const POLICY = [
  "default-src 'none'",
  ...["script-src", "style-src", "media-src", "connect-src", "form-action"].map((directive) => `${directive} 'self'`),
  "img-src 'self' data:",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** In place of secureHeaders(), for the reason given at `setHeader`. */
export function strictHeaders(): MiddlewareHandler<Env> {
  return (c, next) => {
    setHeader(c, "Content-Security-Policy", POLICY);
    setHeader(c, "Cross-Origin-Opener-Policy", "same-origin");
    setHeader(c, "X-Content-Type-Options", "nosniff");
    // With no-referrer, plain forms would send "Origin: null", which csrf() refuses.
    setHeader(c, "Referrer-Policy", "same-origin");
    return next();
  };
}

export function sameOriginOnly(site: Site): MiddlewareHandler<Env> {
  return csrf({ origin: (origin, c) => origin === originOf(site, c) });
}

export function limitBody(): MiddlewareHandler<Env> {
  return (c, next) => {
    const limit = c.req.path === "/import" ? LIMITS.fileBytes : LIMITS.bodyBytes;
    const refuse = (): never => {
      throw new Refusal("bodyTooLarge", limit);
    };
    // bodyLimit() builds a whole Request and its stream, so it is kept for bodies that do not state their length.
    if (c.req.header("Transfer-Encoding")) return bodyLimit({ maxSize: limit, onError: refuse })(c, next);
    return Number(c.req.header("Content-Length") ?? 0) > limit ? refuse() : next();
  };
}
