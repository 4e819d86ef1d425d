import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { csrf } from "hono/csrf";
import { secureHeaders } from "hono/secure-headers";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Env } from "./env.ts";
import { originOf, type Site } from "./site.ts";

export function strictHeaders(): MiddlewareHandler<Env> {
  const self = ["'self'"];
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'none'"],
      scriptSrc: self,
      styleSrc: self,
      imgSrc: [...self, "data:"],
      mediaSrc: self,
      connectSrc: self,
      formAction: self,
      baseUri: ["'none'"],
      frameAncestors: ["'none'"],
    },
    // With Hono's default, no-referrer, plain forms send "Origin: null", which csrf() refuses.
    referrerPolicy: "same-origin",
    // HTTPS is the proxy's business, and so is this header.
    strictTransportSecurity: false,
    // The policy covers framing, and the rest are for browsers long gone. Every move's answer would carry them.
    xFrameOptions: false,
    xXssProtection: false,
    xDownloadOptions: false,
    xDnsPrefetchControl: false,
    xPermittedCrossDomainPolicies: false,
    originAgentCluster: false,
  });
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
