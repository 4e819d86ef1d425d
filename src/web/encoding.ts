import type { Context } from "hono";
import { accepts } from "hono/accepts";

/** The best compression that the sender can read, if any. */
export function encodingFor(c: Context): "br" | "gzip" | undefined {
  return (["br", "gzip"] as const).find(
    (encoding) => accepts(c, { header: "Accept-Encoding", supports: [encoding], default: "identity" }) === encoding,
  );
}
