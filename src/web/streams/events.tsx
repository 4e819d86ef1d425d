import { StreamEnd } from "../../../views/sharing/live.tsx";
import type { Piece } from "./feed.ts";

// The text of an event stream.

/** The page hears a named event, where it would not hear a comment. */
export const HEARTBEAT = Buffer.from("event: beat\n\n");

/** Tells a page whose stream is about to end when to ask again. */
export const COME_BACK = Buffer.from("event: beat\nretry: 1000\n\n");

export async function eventOf({ html, forVersionsUpTo }: Piece): Promise<string> {
  const note = forVersionsUpTo === undefined ? "" : `<!--up to ${forVersionsUpTo}-->`;
  return `data: ${note}${String(await html.toString()).replace(/[\r\n]/g, " ")}\n\n`;
}

/** A page that reconnects sends the last id back, and so is sent only the parts that it lacks. */
export function idEvent(keys: readonly string[]): string {
  return `id: ${keys.join(".")}\n\n`;
}

export function keysInId(id: string | undefined): string[] {
  return id?.split(".", 16) ?? [];
}

export function lastEvent(onward?: string): Promise<string> {
  return eventOf({ html: <StreamEnd onward={onward} /> });
}
