// The only places where a move leaves Hono's usual way. Each saves over a tenth of a move's time on its own, because
// the usual way builds web streams for a body of a few hundred bytes. docs/performance.md has the figures.

import { gzipSync } from "node:zlib";
import type { Context, MiddlewareHandler } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import { acceptsGzip } from "./assets.ts";
import type { Env } from "./env.ts";

export function isMove({ req }: Context<Env>): boolean {
  return req.method === "POST" && /^\/games(\/[^/]+)?$/.test(req.path);
}

/** Runs `middleware` on every request that is not a move. */
export function exceptMoves(middleware: MiddlewareHandler<Env>): MiddlewareHandler<Env> {
  return (c, next) => (isMove(c) ? next() : middleware(c, next));
}

/** Anything shorter fits in the packets that a connection sends at once, and compressing would only delay it. */
const COMPRESS_FROM_LENGTH = 8192;

/** In place of compress(), which would pass every answer through a stream because it cannot see how short it is. */
export async function sendMoveHtml(c: Context<Env>, view: JSX.Element): Promise<Response> {
  const html = String(await view.toString());
  if (html.length < COMPRESS_FROM_LENGTH || !acceptsGzip(c)) return c.html(html);
  return c.body(gzipSync(html, { level: 2 }), 200, {
    "Content-Type": "text/html; charset=UTF-8",
    "Content-Encoding": "gzip",
  });
}
