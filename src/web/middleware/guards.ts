import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { Refusal } from "../../rules/refusal.ts";
import type { Env } from "../env.ts";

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

export function limitBody(maxSize: number): MiddlewareHandler<Env> {
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new Refusal("bodyTooLarge", maxSize);
    },
  });
}
