import type { MiddlewareHandler } from "hono";
import { LIMITS } from "../../rules/limits.ts";
import type { WaitingLines } from "../../services/waiting-lines.ts";
import { LARGE_BYTES } from "../connections.ts";
import { Counts } from "../counts.ts";
import type { Env } from "../env.ts";

/** A page waits in its address's line, and is refused if that address has used up its budget. */
export function waitInLine(lines: WaitingLines): MiddlewareHandler<Env> {
  return async (c, next) => {
    await lines.admit(c.get("address"));
    await next();
  };
}

/** A move goes straight through. It waits in the line only if it is long, or is one of a great many at once. */
export function passOrWait(lines: WaitingLines): MiddlewareHandler<Env> {
  const underWay = new Counts();
  return async (c, next) => {
    const address = c.get("address");
    if (underWay.of(address) >= LIMITS.movesAtOnce || c.get("body").length > LARGE_BYTES) await lines.wait(address);
    underWay.add(address, 1);
    await next().finally(() => underWay.add(address, -1));
  };
}
