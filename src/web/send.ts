import { gzipSync } from "node:zlib";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import type { JSXNode } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Env } from "./env.ts";
import { isHtmx } from "./env.ts";

/** Anything shorter fits in the packets that a connection sends at once, and compressing would only delay it. */
const COMPRESS_FROM_LENGTH = 8192;

/**
 * Sets a header, other than Content-Type, on Node's own response, so that it goes out with any answer, event streams included.
 * `c.header()` builds a web `Headers` object, which costs a move more than saving it does.
 */
export function setHeader(c: Context<Env>, name: string, value: string): void {
  c.env.outgoing.setHeader(name, value);
}

export function acceptsGzip(c: Context<Env>): boolean {
  return accepts(c, { header: "Accept-Encoding", supports: ["gzip"], default: "identity" }) === "gzip";
}

/** A view as text. Its own toString() would turn on AsyncLocalStorage, which slows every promise in the process. */
export function render(view: JSX.Element): string {
  const buffer = [""] as Parameters<JSXNode["toStringToBuffer"]>[0];
  (view as unknown as JSXNode).toStringToBuffer(buffer);
  return buffer[0] as string;
}

/** Every page and fragment goes out through here. */
export function sendHtml(c: Context<Env>, view: JSX.Element, status = 200): Response {
  const html = render(view);
  const headers = { "Content-Type": "text/html; charset=UTF-8", Vary: "HX-Request, Accept-Encoding" };
  if (html.length < COMPRESS_FROM_LENGTH || !acceptsGzip(c)) return new Response(html, { status, headers });
  // One call, at a quick level, takes a fraction of the time that compress() does with its streams.
  return new Response(gzipSync(html, { level: 2 }), { status, headers: { ...headers, "Content-Encoding": "gzip" } });
}

/** Takes the browser to another page, whether or not htmx made the request. */
export function sendElsewhere(c: Context<Env>, url: string): Response {
  return isHtmx(c) ? c.text(url, 200, { "HX-Redirect": url, Vary: "HX-Request" }) : c.redirect(url, 303);
}
