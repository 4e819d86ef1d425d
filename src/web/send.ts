import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import type { Context } from "hono";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { encodingFor } from "./encoding.ts";
import type { Env } from "./env.ts";
import { holdOrRefuse, holdUntilAnswered } from "./holding.ts";

/** Anything shorter fits in the packets that a connection sends at once, and compressing would only delay it. */
const COMPRESS_FROM_LENGTH = 8192;
/** Past this, the usual effort would hold up other requests. */
const HURRY_FROM_LENGTH = 128 * 1024;
/** An ordinary page is shorter than this, and is never refused for want of memory. */
const REFUSED_FROM_LENGTH = 64 * 1024;

/** At this quality Brotli is quicker than gzip, and a board comes out a fifth smaller. The window keeps its memory small. */
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 16 } };

const COMPRESSORS = {
  br: (text: string | Uint8Array) => brotliCompressSync(text, QUICK_BROTLI),
  gzip: (text: string | Uint8Array) => gzipSync(text, { level: text.length < HURRY_FROM_LENGTH ? 4 : 1 }),
};

/**
 * Sends text, and compresses it if it is long. Middleware would have to read each answer back as a
 * web stream, which takes longer than playing a move.
 */
export function send(
  c: Context<Env>,
  type: string,
  text: string | Uint8Array<ArrayBuffer>,
  status: ContentfulStatusCode = 200,
): Response {
  if (text.length < COMPRESS_FROM_LENGTH) return c.body(text, status, { "Content-Type": type });
  const encoding = encodingFor(c);
  const body = encoding ? COMPRESSORS[encoding](text) : Buffer.from(text);
  // By now a post has changed something, so it is too late to refuse it.
  if (body.length < REFUSED_FROM_LENGTH || c.req.method === "POST") holdUntilAnswered(c, body.length);
  else holdOrRefuse(c, body.length);
  c.header("Vary", "Accept-Encoding", { append: true });
  if (encoding) c.header("Content-Encoding", encoding);
  return c.body(body, status, { "Content-Type": type });
}

export function sendHtml(c: Context<Env>, view: JSX.Element, status?: ContentfulStatusCode): Response {
  return send(c, "text/html; charset=UTF-8", htmlOf(view), status);
}

/** No view is asynchronous, so each is rendered at once. */
export function htmlOf(view: JSX.Element): string {
  return String(view.toString());
}
