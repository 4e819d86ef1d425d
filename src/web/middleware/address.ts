import type { MiddlewareHandler } from "hono";
import type { Logger } from "pino";
import type { Env } from "../env.ts";
import type { HeldBytes } from "../held-bytes.ts";
import { addressOf, peerOf, type Site } from "../site.ts";

const REMEDY =
  "a request has X-Forwarded-For from a peer that is not in TRUST_PROXY. If that is your proxy, add its address there, " +
  "or all visitors share one address's limits";

/** Says whom the limits apply to. The log is told once if that seems to be a proxy. */
export function knowAddress(site: Site, heldBytes: HeldBytes, log: Logger): MiddlewareHandler<Env> {
  let hasWarned = false;
  return (c, next) => {
    c.set("address", addressOf(site, c));
    c.set("heldBytes", heldBytes);
    if (!hasWarned && c.req.header("X-Forwarded-For") && !site.isProxy(peerOf(c))) {
      hasWarned = true;
      log.warn(REMEDY);
    }
    c.set("handled", next());
    return c.get("handled");
  };
}
