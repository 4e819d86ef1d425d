import type { MiddlewareHandler } from "hono";
import type { Logger } from "pino";
import type { Env } from "../env.ts";

export interface Answered {
  readonly method: string;
  /** The route's pattern. The path itself is never recorded: it may hold a token. */
  readonly route: string;
  readonly status: number;
  readonly ms: number;
}

/**
 * Writes a line for each request, and tells the metrics of it. A line for each click, health check or rate refusal would
 * fill a small disk, so those are written only at the level "debug".
 */
export function observe(
  log: Logger,
  usualLevel: "info" | "debug",
  onAnswer?: (answered: Answered) => void,
): MiddlewareHandler<Env> {
  return async (c, next) => {
    const began = performance.now();
    await next();
    const { method, routePath: route } = c.req;
    const answered = { method, route, status: c.res.status, ms: Math.round((performance.now() - began) * 10) / 10 };
    onAnswer?.(answered);
    const level = answered.status < 400 ? usualLevel : answered.status === 429 ? "debug" : "info";
    if (log.isLevelEnabled(level)) log[level]({ requestId: c.get("requestId"), ...answered }, "request");
  };
}
