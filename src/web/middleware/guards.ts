import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { csrf } from "hono/csrf";
import { secureHeaders } from "hono/secure-headers";
import { Refusal } from "../../rules/refusal.ts";
import type { Env } from "../env.ts";
import type { Site } from "../site.ts";
import { originOf } from "../site.ts";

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

/** Refuses a POST that another site's page sent. */
export function sameOriginOnly(site: Site): MiddlewareHandler<Env> {
  const checkOrigin = csrf({ origin: (origin, c) => origin === originOf(site, c) });
  return (c, next) => {
    // csrf() checks only a form's content types. Any other body is read as a form too, so it is labelled as one.
    const type = c.req.header("Content-Type") ?? "";
    if (c.req.method === "POST" && !FORM_TYPES.test(type))
      c.req.raw.headers.set("Content-Type", "application/x-www-form-urlencoded");
    // A text browser such as w3m says where a form came from only in Referer.
    const isUnsaid = c.req.method === "POST" && !c.req.header("Origin") && !c.req.header("Sec-Fetch-Site");
    if (isUnsaid && c.req.header("Referer")?.startsWith(`${originOf(site, c)}/`)) return next();
    return checkOrigin(c, next);
  };
}

const FORM_TYPES = /^(application\/x-www-form-urlencoded|multipart\/form-data)\b/i;

export function limitBody(maxSize: number): MiddlewareHandler<Env> {
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new Refusal("bodyTooLarge", maxSize);
    },
  });
}
