import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { LIMITS } from "../../rules/limits.ts";
import { byteSize, Refusal } from "../../rules/refusal.ts";
import { LARGE_BYTES } from "../connections.ts";
import type { Env } from "../env.ts";
import { holdOrRefuse } from "../holding.ts";
import type { Fields } from "./fields.ts";

export function refuseUnreadable(error: unknown): never {
  throw error instanceof Refusal ? error : new Refusal("badField", { field: "body", expected: "multipart/form-data" });
}

/** Any body that is not multipart is taken to be URL-encoded. */
export function multipartTypeOf(c: Context<Env>): string | undefined {
  const type = c.req.header("Content-Type");
  return type && /^multipart\/form-data\b/i.test(type) ? type : undefined;
}

/** Refuses a body that says it is too large, and counts a large one against its address. One of no stated length may be any size. */
export function expectBody(c: Context<Env>, most: number, tooLarge: () => Refusal): void {
  const bytes = Number(c.req.header("Content-Length") ?? most);
  if (bytes > most) throw tooLarge();
  if (bytes <= LARGE_BYTES) return;
  holdOrRefuse(c, bytes);
}

/** Waits for a post's whole body, so that a slow sender holds up nothing that comes after. */
export function readBody(): MiddlewareHandler<Env> {
  const tooLarge = (): Refusal => new Refusal("bodyTooLarge", { limit: byteSize(LIMITS.bodyBytes) });
  const countAsItComes = bodyLimit({ maxSize: LIMITS.bodyBytes, onError: () => Promise.reject(tooLarge()) });
  return async (c, next) => {
    if (c.req.method === "POST") {
      expectBody(c, LIMITS.bodyBytes, tooLarge);
      // Counting a body as it comes is slow, so it is done only if no length is stated. Node enforces a stated one.
      if (!c.req.header("Content-Length")) await countAsItComes(c, async () => {}).catch(refuseUnreadable);
      c.set("body", await c.req.text().catch(refuseUnreadable));
    }
    await next();
  };
}

/** Refuses a query or a form of so many fields that reading them would hold up other requests. */
export function checkFieldCount(encoded: string): void {
  if (encoded.split("&", LIMITS.fields + 1).length > LIMITS.fields)
    throw new Refusal("tooManyFields", { max: LIMITS.fields });
}

/** The fields of a posted form. */
export async function formOf(c: Context<Env>): Promise<Fields> {
  const [body, type] = [c.get("body"), multipartTypeOf(c)];
  if (!type) {
    checkFieldCount(body);
    return Object.fromEntries(new URLSearchParams(body));
  }
  const parts = [
    ...(await new Response(body, { headers: { "Content-Type": type } }).formData().catch(refuseUnreadable)),
  ];
  if (parts.length > LIMITS.fields) throw new Refusal("tooManyFields", { max: LIMITS.fields });
  const fields: Fields = {};
  for (const [name, value] of parts) fields[name] = typeof value === "string" ? value : await value.text();
  return fields;
}
