import { gzipSync } from "node:zlib";
import type { MiddlewareHandler } from "hono";
import { acceptsGzip } from "../assets.ts";
import type { Env } from "../env.ts";

const COMPRESS_FROM_BYTES = 1024;

/**
 * Compresses each page before the next is rendered. Hono's compress() lets pages queue for its threads, each at its
 * full size and with a compressor of its own, and nothing bounds that queue.
 */
export function compressPages(): MiddlewareHandler<Env> {
  return async (c, next) => {
    await next();
    const { headers, status } = c.res;
    if (!acceptsGzip(c) || !headers.get("Content-Type")?.startsWith("text/html") || headers.has("Content-Encoding"))
      return;
    let page = new Uint8Array(await c.res.arrayBuffer());
    headers.append("Vary", "Accept-Encoding");
    if (page.length >= COMPRESS_FROM_BYTES) {
      page = gzipSync(page);
      headers.set("Content-Encoding", "gzip");
    }
    // Without this, Hono would wrap the new answer in a stream to give it the old one's headers.
    c.res = undefined;
    c.res = new Response(page, { status, headers });
  };
}
