import { gzipSync } from "node:zlib";
import type { Context } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import { acceptsGzip } from "./assets.ts";
import type { Env } from "./env.ts";

/** Anything shorter fits in the packets that a connection sends at once, and compressing would only delay it. */
const COMPRESS_FROM_LENGTH = 8192;
/** Past this, the usual effort would hold up other requests. */
const HURRY_FROM_LENGTH = 128 * 1024;

/**
 * Like c.html(), for HTML that may hold a board of over a megabyte. It compresses the text while it has it, because
 * middleware would have to read it back out of the Response, which doubles the time that the thread is held.
 */
export async function sendBoardHtml(c: Context<Env>, view: JSX.Element): Promise<Response> {
  const html = String(await view.toString());
  if (html.length < COMPRESS_FROM_LENGTH || !acceptsGzip(c)) return c.html(html);
  c.header("Vary", "Accept-Encoding", { append: true });
  return c.body(gzipSync(html, { level: html.length < HURRY_FROM_LENGTH ? 4 : 1 }), 200, {
    "Content-Type": "text/html; charset=UTF-8",
    "Content-Encoding": "gzip",
  });
}
