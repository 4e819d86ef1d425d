import type { Context } from "hono";
import type { Env } from "../env.ts";
import { keysInId, lastEvent } from "./events.tsx";
import type { Arrival, Hub } from "./hub.ts";

const HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-store, no-transform",
  // Caddy 2.6 ignores no-transform, and compressing holds events back. It does leave a stated encoding alone.
  "Content-Encoding": "identity",
  // This keeps nginx from buffering.
  "X-Accel-Buffering": "no",
};

type Subject = Pick<Arrival, "topic" | "feed" | "isPlayer" | "onOpen">;

export function sendStream(c: Context<Env>, hub: Hub, subject: Subject): Response {
  const { visitor, viewer } = c.var;
  const body = hub.open({
    ...subject,
    outgoing: c.env?.outgoing,
    reader: { visitor, viewer, scene: c.req.query("scene"), page: c.req.query("page") },
    shownKeys: keysInId(c.req.header("Last-Event-ID")),
    waits: c.req.query("waits") === "on",
    polls: c.req.query("poll") === "on",
  });
  return c.body(body, 200, HEADERS);
}

/** For a page that may no longer have its stream. A refusal would only make it ask again. */
export function sendOnward(c: Context<Env>, onward: string): Response {
  return c.body(lastEvent(onward), 200, HEADERS);
}
