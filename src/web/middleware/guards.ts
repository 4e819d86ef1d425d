import type { Context, MiddlewareHandler } from "hono";
import { LIMITS } from "../../rules/limits.ts";
import { byteSize, Refusal } from "../../rules/refusal.ts";
import { LARGE_BYTES } from "../connections.ts";
import type { Env } from "../env.ts";
import { checkFieldCount } from "../fields/body.ts";
import { holdOrRefuse } from "../holding.ts";

const STRICT_HEADERS = Object.entries({
  "Content-Security-Policy": [
    "default-src 'none'",
    ...["script", "style", "font", "media", "manifest", "connect"].map((kind) => `${kind}-src 'self'`),
    "form-action 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "Cross-Origin-Opener-Policy": "same-origin",
  // With no-referrer, plain forms would send "Origin: null", and be refused.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
});

/** For any answer that a browser may show as a page. A move's answer is a fragment or a redirect, unless it is an error. */
export function setStrictHeaders(c: Context<Env>): void {
  for (const [name, value] of STRICT_HEADERS) c.header(name, value);
}

export function strictHeaders(): MiddlewareHandler<Env> {
  return (c, next) => {
    setStrictHeaders(c);
    return next();
  };
}

/** The headers that we take apart. The others may be as long as a page's address, which some of them repeat. */
const PARSED_HEADERS = ["accept-encoding", "accept-language", "content-type", "cookie", "x-forwarded-for"];

/** Refuses a link or a header that would be slow to take apart, and counts long headers against their address. */
export function limitHeaders(): MiddlewareHandler<Env> {
  return (c, next) => {
    const texts = c.env?.incoming?.rawHeaders ?? [...c.req.raw.headers].flat();
    const bytes = texts.reduce((sum, text) => sum + text.length, c.req.url.length);
    if (bytes > LARGE_BYTES) checkLongHeaders(c, bytes);
    checkFieldCount(c.req.url);
    return next();
  };
}

function checkLongHeaders(c: Context<Env>, bytes: number): void {
  const { headers } = c.req.raw;
  // Node would keep them until the connection's next request.
  c.env?.outgoing?.setHeader("Connection", "close");
  const tooLong = PARSED_HEADERS.filter((name) => (headers.get(name)?.length ?? 0) > LIMITS.parsedHeaderBytes);
  // The page that refuses them must not take them apart either.
  for (const name of tooLong) headers.delete(name);
  if (tooLong.length > 0) throw new Refusal("headersTooLarge", { limit: byteSize(LIMITS.parsedHeaderBytes) });
  holdOrRefuse(c, bytes);
}
