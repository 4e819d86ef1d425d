// The only places where a move leaves Hono's usual way. Each saves over a tenth of a move's time on its own, because
// the usual way builds web streams for a body of a few hundred bytes. docs/performance.md has the figures.

import { gzipSync } from "node:zlib";
import type { Context, MiddlewareHandler } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import { LIMITS } from "../rules/limits.ts";
import { acceptsGzip } from "./assets.ts";
import type { Env } from "./env.ts";
import type { Fields } from "./fields/fields.ts";
import { formOf } from "./fields/fields.ts";

export function isMove({ req }: Context<Env>): boolean {
  return req.method === "POST" && /^\/games(\/[^/]+)?$/.test(req.path);
}

/** Runs `middleware` on every request that is not a move. */
export function exceptMoves(middleware: MiddlewareHandler<Env>): MiddlewareHandler<Env> {
  return (c, next) => (isMove(c) ? next() : middleware(c, next));
}

/** Whether a move's body says that it is within the limit, so that bodyLimit() need not open it as a stream. */
export function isShortMove(c: Context<Env>): boolean {
  return isMove(c) && !c.req.header("Transfer-Encoding") && Number(c.req.header("Content-Length")) <= LIMITS.bodyBytes;
}

/** In place of parseBody(), which builds a FormData. */
export async function moveFormOf(c: Context<Env>): Promise<Fields> {
  if (c.req.header("Content-Type")?.startsWith("multipart/")) return formOf(c);
  return Object.fromEntries(new URLSearchParams(await c.req.text()));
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
