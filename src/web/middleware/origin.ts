import type { Context, MiddlewareHandler } from "hono";
import type { Logger } from "pino";
import { Refusal } from "../../rules/refusal.ts";
import type { Env } from "../env.ts";
import { originOf, type Site } from "../site.ts";

/** Refuses a POST that another site's page sent. */
export function sameOriginOnly(site: Site, log: Logger): MiddlewareHandler<Env> {
  const warnOfMismatch = mismatchWarning(site, log);
  return (c, next) => {
    if (c.req.method !== "POST") return next();
    warnOfMismatch(c);
    if (!isFrom(originOf(site, c), c)) throw new Refusal("foreignOrigin");
    return next();
  };
}

/** Hono's csrf() will not do: it lets other content types pass, and we read any body as a form. */
function isFrom(origin: string, { req }: Context<Env>): boolean {
  const [sentOrigin, fetchSite] = [req.header("Origin"), req.header("Sec-Fetch-Site")];
  if (sentOrigin || fetchSite) return sentOrigin === origin || fetchSite === "same-origin";
  // A text browser such as w3m says where a form came from only in Referer.
  return req.header("Referer")?.startsWith(`${origin}/`) ?? false;
}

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
