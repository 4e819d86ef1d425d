import type { MiddlewareHandler } from "hono";
import { csrf } from "hono/csrf";
import type { Logger } from "pino";
import type { Env } from "../env.ts";
import { originOf, type Site } from "../site.ts";

/** Refuses a POST that another site's page sent. */
export function sameOriginOnly(site: Site, _log: Logger): MiddlewareHandler<Env> {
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
