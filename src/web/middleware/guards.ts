import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { Env } from "../env.ts";
import { checkFieldCount, mostBodyBytes, tooLarge } from "../fields/body.ts";

export function strictHeaders(): MiddlewareHandler<Env> {
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'"],
      mediaSrc: ["'self'"],
      manifestSrc: ["'self'"],
      connectSrc: ["'self'"],
      formAction: ["'self'"],
      imgSrc: ["'self'", "data:"],
      baseUri: ["'none'"],
      frameAncestors: ["'none'"],
    },
    // With the default, no-referrer, plain forms would send "Origin: null", which csrf() refuses.
    referrerPolicy: "same-origin",
    // HTTPS is the proxy's to promise, and other sites may show the picture that goes with a link.
    strictTransportSecurity: false,
    crossOriginResourcePolicy: false,
    // These are replaced by the policy above, or are for browsers and plug-ins that cannot run the site.
    originAgentCluster: false,
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xFrameOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
    removePoweredBy: false,
  });
}

/** Refuses what is plainly too large, before any of it is parsed. A body of no stated length is counted as it is read. */
export function limitSize(): MiddlewareHandler<Env> {
  return (c, next) => {
    checkFieldCount(c.req.url);
    if (Number(c.req.header("Content-Length")) > mostBodyBytes(c)) throw tooLarge(c);
    return next();
  };
}
