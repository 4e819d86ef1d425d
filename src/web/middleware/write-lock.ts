import type { MiddlewareHandler } from "hono";
import { untilWritable } from "../../services/admin/health.ts";
import type { Dependencies } from "../../services/dependencies.ts";
import type { Env } from "../env.ts";
import { bodyOf } from "../fields/body.ts";

/** Holds a post back until the database is free, so that its handler can write without blocking on a lock. */
export function waitForLock(deps: Dependencies): MiddlewareHandler<Env> {
  return async (c, next) => {
    // The form is read first, or the lock could be taken again while it arrives.
    await bodyOf(c);
    await untilWritable(deps);
    await next();
  };
}
