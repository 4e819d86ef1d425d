import type { Context, MiddlewareHandler } from "hono";
import { csrf } from "hono/csrf";
import type { Logger } from "pino";
import type { Env } from "../env.ts";
import { originOf, type Site } from "../site.ts";

/** Refuses a POST that another site's page sent. */
export function sameOriginOnly(site: Site, log: Logger): MiddlewareHandler<Env> {
  const checkOrigin = csrf({ origin: (origin, c) => origin === originOf(site, c) });
  const warnOfMismatch = mismatchWarning(site, log);
  return (c, next) => {
    if (c.req.method === "POST") warnOfMismatch(c);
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

const WARNING_INTERVAL_MS = 60_000;
const LOGGED_ORIGIN_LENGTH = 100;
const REMEDY =
  "a post came from another origin than this server's. If people reach this site at sentFrom, set PUBLIC_URL to it. " +
  "Behind a proxy, also set TRUST_PROXY, and have the proxy send X-Forwarded-For";

/**
 * Names the settings that a server behind a proxy lacks. It does not wait for a refusal: over HTTPS a browser vouches
 * for its posts, so they pass, but the links that we give out are wrong.
 */
function mismatchWarning(site: Site, log: Logger): (c: Context<Env>) => void {
  let quietUntil = 0;
  return (c) => {
    const [sent, expected] = [c.req.header("Origin"), originOf(site, c)];
    if (sent === expected || !sent?.startsWith("http") || performance.now() < quietUntil) return;
    // The browser knows that another site sent it, so no setting is at fault.
    if (c.req.header("Sec-Fetch-Site")?.endsWith("-site")) return;
    quietUntil = performance.now() + WARNING_INTERVAL_MS;
    log.warn(
      { sentFrom: sent.slice(0, LOGGED_ORIGIN_LENGTH), expected: expected.slice(0, LOGGED_ORIGIN_LENGTH) },
      REMEDY,
    );
  };
}
