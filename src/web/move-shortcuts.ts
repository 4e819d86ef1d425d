// A move skips the middleware that compresses, and its route calls sendBoardHtml(). That saves most of a move's time,
// because middleware reads an answer as a web stream. docs/performance.md has the figures.

import type { Context, MiddlewareHandler } from "hono";
import type { Env } from "./env.ts";

export function isMove({ req }: Context<Env>): boolean {
  return req.method === "POST" && /^\/games(\/[^/]+)?$/.test(req.path);
}

/** Runs `middleware` on every request that is not a move. */
export function exceptMoves(middleware: MiddlewareHandler<Env>): MiddlewareHandler<Env> {
  return (c, next) => (isMove(c) ? next() : middleware(c, next));
}
