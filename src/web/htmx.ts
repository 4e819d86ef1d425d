import type { Context } from "hono";
import type { Env } from "./env.ts";

export function isHtmx(c: Context<Env>): boolean {
  return c.req.header("HX-Request") === "true";
}

/** Takes the browser to another page. htmx would follow a 303 and swap the page in, so it gets a header instead. */
export function redirectPage(c: Context<Env>, url: string): Response {
  return isHtmx(c) ? c.text(url, 200, { "HX-Redirect": url }) : c.redirect(url, 303);
}
